package workbook.code.trace;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.code.Place;
import workbook.code.source.Source;
import workbook.picture.Span;

/**
 * What was observed of one call.
 *
 * @param sites every place in the code that could have been reached
 * @param stepsRun how many steps ran, recorded or not
 * @param cut whether the recording ended at {@link #MOST_STEPS}. The last step is recorded even then
 * @param endlessLoop the start of the loop that the run was stopped in
 * @param printed the first {@link #MOST_BYTES_PRINTED} bytes of what the code printed
 */
public record Trace(
        List<Source> sources,
        List<Site> sites,
        List<Step> steps,
        long stepsRun,
        boolean cut,
        Optional<Site> endlessLoop,
        String printed,
        boolean printedMore) {
    public static final int MOST_STEPS = 10_000;

    /** The later turns of a loop run, but are not recorded. One long loop would otherwise use up all the steps. */
    public static final int MOST_TURNS = 20;

    public static final int MOST_BYTES_PRINTED = 50_000;

    private static final Pattern LOOP_WITHOUT_TEST =
            Pattern.compile(".*\\b(do|while *\\( *true *\\)|for *\\( *; *; *\\))\\s*\\{?\\s*(//.*)?");

    public Step last() {
        return steps.get(steps.size() - 1);
    }

    /** The sites that were reached from one step to another, both included. */
    public Stream<Site> reached(int from, int to) {
        return IntStream.rangeClosed(from, to)
                .boxed()
                .flatMap(i -> Stream.concat(
                        i > from ? steps.get(i).leftOutSites().stream() : Stream.empty(),
                        Stream.of(steps.get(i).site())));
    }

    /** The index of the last step of the call that this step belongs to. */
    public int endOfCall(int index) {
        int depth = steps.get(index).depth();
        int end = index;
        while (end + 1 < steps.size()
                && !(steps.get(end).kind() == Step.Kind.RETURN && steps.get(end).depth() == depth)
                && steps.get(end + 1).depth() >= depth) {
            end++;
        }
        return end;
    }

    /** The index of the first recorded step of the call that this step belongs to. */
    public int startOfCall(int index) {
        int depth = steps.get(index).depth();
        int start = index;
        while (start > 0
                && !(steps.get(start).kind() == Step.Kind.CALL
                        && steps.get(start).depth() == depth)
                && steps.get(start - 1).depth() >= depth) {
            start--;
        }
        return start;
    }

    /** The lines of the loop that starts at this site. */
    public Span linesOf(Site loop) {
        IntSummaryStatistics lines =
                sites.stream().filter(loop::encloses).mapToInt(Site::line).summaryStatistics();
        // These loops have no test at their top, so their first site is in a line below.
        List<String> above = sources.get(loop.file())
                .text()
                .lines()
                .limit(lines.getMin() - 1L)
                .toList();
        int top = above.size();
        while (top > 0 && above.get(top - 1).strip().matches("|\\{|//.*")) {
            top--;
        }
        boolean isFirstInLine = sites.get(loop.id() - 1).line() != loop.line()
                || sites.get(loop.id() - 1).startsMethod();
        boolean startsAbove = top > 0
                && isFirstInLine
                && LOOP_WITHOUT_TEST.matcher(above.get(top - 1)).matches();
        return new Span(startsAbove ? top : lines.getMin(), lines.getMax());
    }

    public Place place(Site site) {
        return new Place(sources.get(site.file()).file(), site.line(), 0);
    }
}
