package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.check.why.SourceLines;
import workbook.code.source.Source;
import workbook.text.Messages;
import workbook.text.TextWidth;

/** Lays out the lines of a stretch in a given number of rows. A long line is wrapped, since the fault may be at its end. */
record SourceExcerpt(List<Source> sources, List<SourceLines.Line> all, boolean countsHidden) {
    private static final int GUTTER = 8;
    private static final int MOST_ROWS_OF_A_LINE = 3;

    /** {@code mattersMost} is true for the rows of the one line that stays however little room there is. */
    record Row(String text, SourceLines.Mark mark, boolean mattersMost) {}

    /** Blank lines, comments and lone braces are left out, and then the lines of least weight. */
    List<Row> rows(int room) {
        List<SourceLines.Line> lines = new ArrayList<>(all);
        lines.removeIf(line -> !isCode(line));
        if (lines.isEmpty()) {
            return List.of();
        }
        // A signature weighs as much as the statement below it, but shows nothing of the run.
        SourceLines.Line foremost = Collections.max(
                lines,
                Comparator.comparingLong(SourceLines.Line::weight)
                        .thenComparing(line -> line.mark() != SourceLines.Mark.NONE));
        List<SourceLines.Line> heaviestFirst = lines.stream()
                .sorted(Comparator.comparingLong(SourceLines.Line::weight)
                        .thenComparing(line -> line.equals(foremost))
                        .reversed())
                .limit(room)
                .collect(Collectors.toCollection(ArrayList::new));
        lines.retainAll(heaviestFirst);
        while (lines.size() > 1 && layOut(lines, foremost).size() > room) {
            lines.remove(heaviestFirst.remove(heaviestFirst.size() - 1));
        }
        // A line may take no more room than the note that it is left out.
        for (SourceLines.Line line : all) {
            if (isCode(line)
                    && !lines.contains(line)
                    && lines.add(line)
                    && layOut(lines, foremost).size() > room) {
                lines.remove(line);
            }
        }
        return layOut(lines, foremost);
    }

    private List<Row> layOut(List<SourceLines.Line> lines, SourceLines.Line foremost) {
        List<Row> rows = new ArrayList<>();
        int indent = lines.stream().mapToInt(line -> indent(line.text())).min().orElse(0);
        Set<SourceLines.Line> shown = new HashSet<>(lines);
        int file = 0;
        int hidden = 0;
        for (SourceLines.Line line : all) {
            if (!shown.contains(line)) {
                hidden += isCode(line) ? 1 : 0;
                continue;
            }
            noteHidden(hidden, rows);
            hidden = 0;
            if (line.file() != file) {
                file = line.file();
                rows.add(new Row(message("why.inFile", sources.get(file).file()), SourceLines.Mark.NONE, false));
            }
            wrap(line, (indent(line.text()) - indent) / 2, line.equals(foremost), rows);
        }
        noteHidden(hidden, rows);
        return rows;
    }

    private void noteHidden(int count, List<Row> rows) {
        if (count > 0 && countsHidden) {
            rows.add(new Row(
                    message("why.linesNotShown", " ".repeat(GUTTER - 2), Messages.count(count, "line")),
                    SourceLines.Mark.NONE,
                    false));
        }
    }

    /** The indentation is halved, which leaves more room for the code. */
    private static void wrap(SourceLines.Line line, int depth, boolean mattersMost, List<Row> rows) {
        String sign = switch (line.mark()) {
            case RAN -> ">";
            case DID_NOT_RUN -> ".";
            case THREW -> "!";
            case NONE -> " ";
        };
        String start = "%s%4d | %s".formatted(sign, line.number(), " ".repeat(Math.min(depth, TextWidth.SCREEN / 4)));
        String rest = line.text().strip().replace('\t', ' ');
        for (int row = 1; !rest.isEmpty(); row++) {
            int room = TextWidth.SCREEN - start.length();
            String part = TextWidth.fitting(rest, room);
            if (row == MOST_ROWS_OF_A_LINE) {
                rows.add(new Row(start + TextWidth.cut(rest, room), line.mark(), mattersMost));
                return;
            }
            part = part.equals(rest) ? part : part.substring(0, breakIn(part));
            rows.add(new Row(start + part, line.mark(), mattersMost));
            rest = rest.substring(part.length()).strip();
            start = " ".repeat(GUTTER - 2) + "|" + " ".repeat(Math.min(depth, TextWidth.SCREEN / 4) + 5);
        }
    }

    /** Best before a logical operator, so that a condition stays whole. */
    private static int breakIn(String part) {
        return Stream.of(
                        Math.max(part.lastIndexOf(" ||"), part.lastIndexOf(" &&")),
                        part.lastIndexOf(' '),
                        part.lastIndexOf('.'))
                .filter(place -> place > part.length() / 2)
                .findFirst()
                .orElse(part.length());
    }

    private static boolean isCode(SourceLines.Line line) {
        // A line that starts with a star may be the rest of a product, and then it ends as code does.
        String text = line.text().strip();
        boolean isComment = text.startsWith("//")
                || (text.matches("/?\\*.*") && line.mark() == SourceLines.Mark.NONE && !text.matches(".*[;{)]"));
        return !isComment && !text.matches("[{});]*");
    }

    private static int indent(String text) {
        String spaced = text.replace("\t", "    ");
        return spaced.length() - spaced.stripLeading().length();
    }
}
