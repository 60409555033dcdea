package workbook.check.why;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.check.Check;
import workbook.check.Trial;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.edit.EditTrials;
import workbook.code.edit.Expectation;
import workbook.code.edit.SmallEdit;
import workbook.code.edit.SmallEdits;
import workbook.code.sandbox.Submission;
import workbook.code.source.Source;
import workbook.code.source.TypedTrees;
import workbook.code.trace.Site;
import workbook.code.trace.Trace;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;

/** Searches for a small edit with which a file passes everything. It never writes to the file. */
public final class FixSearch {
    /** A call of the reference that is under way cannot be cut short, so this leaves room to end within 30 s. */
    public static final Duration TIME_ALLOWED = Duration.ofSeconds(26);

    /** A trusted file may be a slow brute force. */
    private static final Duration TIME_FOR_SAMPLES = Duration.ofSeconds(2);

    /** An edit of a line that did not run cannot change the failing run, so it comes after all the others. */
    private static final int RANK_IF_NOT_REACHED = 20;

    private final CallInquiry inquiry;
    private final Check check;
    private final Progress progress;
    private final List<Expectation> calls = new ArrayList<>();
    private int tried;
    private int all;
    private boolean oneWasSlow;

    /** Hears how the search goes. */
    public interface Progress {
        void at(int tried, int all, boolean verifying);
    }

    private FixSearch(CallInquiry inquiry, Progress progress) {
        this.inquiry = inquiry;
        this.check = inquiry.requirements().check();
        this.progress = progress;
    }

    static SearchResult run(
            CallInquiry inquiry, Optional<Stretch> stretch, Optional<String> earlier, Progress progress) {
        if (inquiry.isUnwritten() || inquiry.requirements().unfinished()) {
            return SearchResult.NoSearch.UNFINISHED;
        }
        if (inquiry.origin().verdict() == Verdict.SLOW) {
            return SearchResult.NoSearch.SLOW;
        }
        if (inquiry.kata().cases().families().isEmpty()
                || !inquiry.kata().oracle().exists()) {
            return SearchResult.NoSearch.ONLY_EXAMPLES;
        }
        FixSearch search = new FixSearch(inquiry, progress);
        return inquiry.file()
                .workshop()
                .within(TIME_ALLOWED, () -> search.search(stretch, earlier))
                .orElseGet(() -> new SearchResult.NoFix(search.tried, search.all, true, search.oneWasSlow));
    }

    private SearchResult search(Optional<Stretch> stretch, Optional<String> earlier) {
        TypedTrees code = inquiry.file().trees();
        List<SmallEdit> edits = likeliestFirst(SmallEdits.of(code), stretch, earlier);
        all = edits.size();
        progress.at(0, all, false);
        try (EditTrials trials = new EditTrials(inquiry.file(), code.sources(), edits)) {
            if (inquiry.call().result() != null || !inquiry.kata().mayThrow()) { // a fix may have to throw on that call
                calls.add(inquiry.call());
            }
            long enough = System.nanoTime() + TIME_FOR_SAMPLES.toNanos();
            for (Iterator<Trial> samples = check.samples(inquiry.file()).iterator();
                    System.nanoTime() - enough < 0 && samples.hasNext(); ) {
                keep(samples.next());
            }
            while (trials.hasNext()) {
                for (EditTrials.Result result : trials.next(calls, false)) {
                    Optional<SearchResult> fix = result.failed().isEmpty() ? verify(result.edit()) : Optional.empty();
                    if (fix.isPresent()) {
                        return fix.get();
                    }
                }
                tried = trials.tried();
                progress.at(tried, all, false);
            }
        }
        return new SearchResult.NoFix(tried, all, false, oneWasSlow);
    }

    static List<SmallEdit> likeliestFirst(List<SmallEdit> edits, Optional<Stretch> stretch, Optional<String> earlier) {
        ToIntFunction<SmallEdit> rank = stretch.map(FixSearch::ranking).orElse(SmallEdit::rank);
        Map<Integer, List<SmallEdit>> byRank = edits.stream()
                .collect(Collectors.groupingBy(
                        edit -> earlier.isPresent() && earlier.get().equals(edit.id()) ? -1 : rank.applyAsInt(edit),
                        TreeMap::new,
                        Collectors.toList()));
        return byRank.values().stream().flatMap(List::stream).toList();
    }

    /** The file is compiled anew, just as the learner would save it. An input that it fails is kept for the other edits. */
    private Optional<SearchResult> verify(SmallEdit edit) {
        progress.at(tried, all, true);
        List<Source> before = inquiry.file().sources();
        Submission edited;
        try {
            edited = inquiry.file().edited(edit.appliedTo(before));
        } catch (Fault onlyCompilesInItsBatch) {
            return Optional.empty();
        }
        // A method with other types is no longer the kata's, and its scenarios would only be skipped.
        boolean passes = Stream.of(inquiry.kata().methods().getMethods())
                        .allMatch(method -> edited.program().has(method)
                                || !inquiry.file().program().has(method))
                && Run.on(inquiry.kata(), FeatureFile.of(inquiry.kata()), edited.solver(Run.LIMIT))
                                .failed()
                        == 0
                && inquiry.requirements().own().test(edited);
        inquiry.file().workshop().requireWanted();
        if (!passes) {
            return Optional.empty();
        }
        long seed = ThreadLocalRandom.current().nextInt(2, 1_000_000);
        Check.Recheck result = check.again(edited, seed);
        if (result.failure().isEmpty()) {
            return Optional.of(
                    result.coverage().made() == 0
                            ? SearchResult.NoSearch.ONLY_EXAMPLES
                            : new SearchResult.Fix(
                                    edit, before, Optional.of(new SearchResult.Checked(result.coverage(), seed))));
        }
        if (result.failure().get().verdict() == Verdict.SLOW) {
            oneWasSlow = true;
        } else {
            keep(result.failure().get());
        }
        return Optional.empty();
    }

    /** The quick trials compare only results, so an input that must throw is left to the whole check. */
    private void keep(Trial trial) {
        if (trial.right().fault().isEmpty()) {
            calls.add(CallInquiry.expectation(inquiry.kata(), trial));
        }
    }

    /** Edits outside the part that matters are tried a little later. */
    private static ToIntFunction<SmallEdit> ranking(Stretch stretch) {
        Trace trace = stretch.trace();
        Set<CodeLine> inStretch = lines(trace.reached(stretch.from(), stretch.to()));
        Set<CodeLine> notReached = lines(trace.sites().stream());
        notReached.removeAll(lines(trace.reached(0, trace.steps().size() - 1)));
        return edit -> {
            List<CodeLine> lines = edit.replacements().stream()
                    .map(each -> new CodeLine(each.file(), each.line()))
                    .toList();
            return edit.rank()
                    + (notReached.containsAll(lines) ? RANK_IF_NOT_REACHED : 0)
                    + (Collections.disjoint(inStretch, lines) ? 1 : 0);
        };
    }

    private static Set<CodeLine> lines(Stream<Site> sites) {
        return sites.map(CodeLine::of).collect(Collectors.toCollection(HashSet::new));
    }
}
