package workbook.check.why;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbook.code.edit.SmallEdit;
import workbook.code.sandbox.Workshop;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Range;
import workbook.code.source.Source;
import workbook.code.trace.Site;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.picture.Span;

/** Tells for each line of a solution whether it ran in one stretch of a trace. */
public final class SourceLines {
    public enum Mark {
        RAN,
        DID_NOT_RUN,
        THREW,
        /** The line holds nothing that could run on its own. */
        NONE
    }

    /** {@code weight} is higher for the lines that should stay when there is no room for all. */
    public record Line(int file, int number, String text, Mark mark, long weight) {}

    private final Stretch stretch;
    private final Trace trace;
    private final Map<CodeLine, Long> weights = new HashMap<>();
    private final Set<CodeLine> withCode = new HashSet<>();

    private SourceLines(Stretch stretch, boolean areFew) {
        this.stretch = stretch;
        this.trace = stretch.trace();
        trace.sites().forEach(site -> withCode.add(CodeLine.of(site)));
        List<Site> reached = trace.reached(stretch.from(), stretch.to()).toList();
        boolean isAfterLoop = false;
        for (int i = 0; i < reached.size(); i++) {
            if (stretch.last().kind() == Step.Kind.THROW) {
                weights.put(CodeLine.of(reached.get(i)), (long) i); // the nearest to the crash
            } else if (areFew && stretch.focus() instanceof Stretch.LastTurn turn) {
                Site site = reached.get(i);
                isAfterLoop |= site.file() == turn.loop().file()
                        && site.method().equals(turn.loop().method())
                        && !trace.linesOf(turn.loop()).holds(site.line());
                weights.merge(CodeLine.of(site), isAfterLoop ? 0L : 1L, Long::sum); // the busiest of the turn itself
            } else if (stretch.focus() instanceof Stretch.WholeRun) {
                weights.merge(CodeLine.of(reached.get(i)), 1L, Long::sum); // the busiest
            } else {
                weights.putIfAbsent(CodeLine.of(reached.get(i)), (long) -i); // the first
            }
        }
    }

    /** The lines of each method that ran in the stretch, in the order of the files. */
    public static List<Line> of(Stretch stretch, Workshop workshop) {
        return of(new SourceLines(stretch, false), workshop, List.of());
    }

    /**
     * As {@link #of}, where only a few will be shown. The first lines of a turn then say little, since they only hand the work on.
     * With a fix it has only the methods that the fix changes, and the changed lines are sure to stay.
     */
    public static List<Line> few(Stretch stretch, Workshop workshop, Optional<SmallEdit> fix) {
        SourceLines lines = new SourceLines(stretch, true);
        List<CodeLine> changed = fix.stream()
                .flatMap(edit -> edit.replacements().stream())
                .map(each -> new CodeLine(each.file(), each.line()))
                .toList();
        List<Line> nearFix = of(lines, workshop, changed).stream()
                .map(line -> changed.contains(new CodeLine(line.file, line.number))
                        ? new Line(line.file, line.number, line.text, line.mark, Long.MAX_VALUE)
                        : line)
                .toList();
        return nearFix.isEmpty() ? of(lines, workshop, List.of()) : nearFix;
    }

    private static List<Line> of(SourceLines lines, Workshop workshop, List<CodeLine> wanted) {
        Stretch stretch = lines.stretch;
        return IntStream.range(0, stretch.trace().sources().size())
                .boxed()
                .flatMap(file -> workshop.parse(stretch.trace().sources().get(file)).members().stream()
                        .filter(member -> member.kind() != JavaFile.Kind.CLASS)
                        .map(member -> lines.ofMember(file, member.range()))
                        .filter(member -> wanted.isEmpty()
                                || member.stream().anyMatch(line -> wanted.contains(new CodeLine(file, line.number))))
                        .flatMap(List::stream))
                .collect(Collectors.toMap(
                        line -> new CodeLine(line.file, line.number),
                        line -> line,
                        (one, same) -> one,
                        LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    }

    private List<Line> ofMember(int file, Range range) {
        Source source = trace.sources().get(file);
        Span lines = inFocus(file, new Span(source.lineAt(range.start()), source.lineAt(range.end() - 1)));
        List<String> texts = source.text().lines().toList();
        Optional<Long> first = IntStream.rangeClosed(lines.first(), lines.last())
                .mapToObj(number -> weights.get(new CodeLine(file, number)))
                .filter(Objects::nonNull)
                .findFirst();
        List<Line> found = new ArrayList<>();
        long weight = first.orElse(0L);
        // Of a whole run, the list of calls tells enough about the small helpers.
        long bonus =
                stretch.focus() instanceof Stretch.WholeRun && stretch.last().kind() != Step.Kind.THROW
                        ? (long) Trace.MOST_STEPS * lines.length()
                        : 0;
        for (int number = lines.first(); first.isPresent() && number <= lines.last(); number++) {
            CodeLine key = new CodeLine(file, number);
            String text = texts.get(number - 1);
            // A line that did not run matters as much as the test above it.
            weight = weights.getOrDefault(key, weight);
            found.add(new Line(file, number, text, mark(key), bonus + weight));
        }
        return found;
    }

    private Mark mark(CodeLine line) {
        if (stretch.last().kind() == Step.Kind.THROW
                && line.equals(CodeLine.of(stretch.last().site()))) {
            return Mark.THREW;
        }
        return !withCode.contains(line) ? Mark.NONE : weights.containsKey(line) ? Mark.RAN : Mark.DID_NOT_RUN;
    }

    /** The lines before a loop ran before the stretch began, and those after an endless loop are never reached. */
    private Span inFocus(int file, Span member) {
        Site loop = stretch.first().site();
        if (!loop.startsLoop() || loop.file() != file || !member.holds(loop.line())) {
            return member;
        }
        Span lines = trace.linesOf(loop);
        return new Span(
                Math.max(member.first(), lines.first()),
                stretch.focus() instanceof Stretch.EndlessLoop ? lines.last() : member.last());
    }
}
