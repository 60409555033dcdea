package workbook.check.why;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import workbook.code.edit.SmallEdit;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.picture.Frame;
import workbook.scenarios.own.RedTest;

/** A red JUnit test, or a scenario that is red in one of the learner's own steps. Only the tests can verify its fix. */
public record TestInquiry(Kata kata, RedTest test) implements Inquiry {
    /** After an edit that leaves other tests red, so many more are tried for one that does better. */
    private static final int SECOND_CHANCES = 100;

    @Override
    public Origin origin() {
        return new FromScenario(test.failure(), List.of(), null);
    }

    @Override
    public Workshop workshop() {
        return test.workshop();
    }

    @Override
    public List<Source> sources() {
        return test.sources();
    }

    @Override
    public Optional<Stretch> trace() {
        return isUnwritten() ? Optional.empty() : test.trace().map(trace -> new StretchFinder(this, trace).find());
    }

    @Override
    public List<Frame> byTheRules() {
        return List.of();
    }

    @Override
    public SearchResult search(Optional<Stretch> stretch, Optional<String> earlier, FixSearch.Progress progress) {
        if (isUnwritten() || !test.mayBeEdited()) {
            return isUnwritten() ? SearchResult.NoSearch.UNFINISHED : SearchResult.NoSearch.REACHES_OUTSIDE;
        }
        List<SmallEdit> edits = FixSearch.likeliestFirst(test.edits(), stretch, earlier);
        AtomicInteger tried = new AtomicInteger();
        NavigableMap<Integer, SmallEdit> byRedTests = new TreeMap<>();
        boolean ended = workshop()
                .within(FixSearch.TIME_ALLOWED, () -> {
                    for (int end = edits.size();
                            tried.get() < end && !byRedTests.containsKey(0);
                            tried.incrementAndGet()) {
                        progress.at(tried.get(), edits.size(), false);
                        SmallEdit edit = edits.get(tried.get());
                        test.stillRedWith(edit).ifPresent(red -> byRedTests.putIfAbsent(red, edit));
                        end = byRedTests.isEmpty() ? end : Math.min(end, tried.get() + SECOND_CHANCES);
                    }
                    return true;
                })
                .isPresent();
        return byRedTests.isEmpty()
                ? new SearchResult.NoFix(tried.get(), edits.size(), !ended, false)
                : new SearchResult.Fix(byRedTests.firstEntry().getValue(), sources(), Optional.empty());
    }
}
