package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import workbook.check.why.SourceLines;
import workbook.check.why.Stretch;
import workbook.code.edit.Expectation;
import workbook.code.edit.SmallEdit;
import workbook.code.sandbox.Workshop;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.code.trace.Value;
import workbook.text.Literal;
import workbook.text.Messages;
import workbook.text.TextWidth;
import workbook.text.Tolerance;
import workbook.ui.terminal.Page;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Shows the part of a trace that matters: the calls, the lines that ran, and the learner's own variables. */
record TraceReport(Screen screen, Stretch stretch, Workshop workshop) {
    private static final int LEAST_ROWS_OF_SOURCE = 20;

    /** The headings, the blank rows and the values take about this many. */
    private static final int OTHER_ROWS = 7;

    /** In the short form. */
    private static final int FEWEST_LINES = 3;

    private static final int MOST_LINES = 10;

    private static final int ROWS_OF_CALLS = 8;
    private static final int ROWS_OF_PICTURES = 9;

    /** A line that comes again and again is shown once, with its count. */
    void showPrinted() {
        Trace trace = stretch.trace();
        List<String> lines = trace.printed().lines().toList();
        if (lines.isEmpty()) {
            return;
        }
        screen.line(Style.BOLD, message("run.printed"));
        for (int i = 0, next = 0; i < lines.size(); i = next) {
            while (next < lines.size() && lines.get(next).equals(lines.get(i))) {
                next++;
            }
            boolean many = next - i > Trace.MOST_TURNS;
            lines.subList(i, many ? i + 1 : next).forEach(line -> screen.line("  " + line));
            if (many) {
                screen.line(Style.FAINT, "  " + message("why.repeatedLine", Messages.count(next - i, "time")));
            }
        }
        if (trace.printedMore()) {
            screen.say(Style.FAINT, message("why.printedMore", Messages.count(Trace.MOST_BYTES_PRINTED, "byte")));
        }
        screen.blank();
    }

    /** Only the lines of most weight, and what went wrong there. Without room for those, the case and the fix say enough. */
    void showBriefly(int rows, Optional<SmallEdit> fix) {
        Page ending = new Page(screen);
        new TraceReport(ending.screen(), stretch, workshop).showWhatWentWrong();
        int room = rows - ending.rowsOfText() - 1;
        if (room >= FEWEST_LINES) {
            int rowsOfCalls = Math.min(ROWS_OF_CALLS, (room - FEWEST_LINES + 1) / 2);
            List<String> calls = rowsOfCalls < 3 ? List.of() : new CallList(stretch).rows(rowsOfCalls);
            screen.say(Style.BOLD, TraceSentences.focus(stretch));
            screen.detail(() -> calls.forEach(screen::line));
            showSource(
                    Math.max(FEWEST_LINES, Math.min(MOST_LINES, room - calls.size() - 1)),
                    new SourceExcerpt(stretch.trace().sources(), SourceLines.few(stretch, workshop, fix), false));
        }
        ending.printWhole();
    }

    void show(int rows) {
        List<String> calls = new CallList(stretch).rows(ROWS_OF_CALLS);
        ArrayPictures.Drawn arrays = new ArrayPictures(stretch).draw(ROWS_OF_PICTURES);
        String pictures = arrays.pictures();
        screen.say(Style.BOLD, TraceSentences.focus(stretch));
        if (stretch.focus() instanceof Stretch.LastTurn) {
            say(values -> message("why.valuesOfTurn", values), stretch.firstNewVariables());
        }
        calls.forEach(screen::line);
        showSource(
                Math.max(
                        LEAST_ROWS_OF_SOURCE,
                        rows
                                - OTHER_ROWS
                                - calls.size()
                                - (int) pictures.lines().count()),
                new SourceExcerpt(stretch.trace().sources(), SourceLines.of(stretch, workshop), true));
        screen.blank();
        if (!pictures.isEmpty()) {
            screen.say(Style.FAINT, legend(arrays));
            screen.pictures(pictures);
        }
        showValues();
        showWhatWentWrong();
        TraceSentences.cut(stretch.trace()).ifPresent(sentence -> screen.say(Style.FAINT, sentence));
    }

    private void showSource(int room, SourceExcerpt excerpt) {
        List<SourceExcerpt.Row> rows = excerpt.rows(room);
        boolean threw = rows.stream().anyMatch(row -> row.mark() == SourceLines.Mark.THREW);
        screen.blank();
        screen.say(
                Style.FAINT,
                message("why.legendOfLines", stretch.trace().sources().get(0).name())
                        + (threw ? " " + message("why.legendOfThrow") : ""));
        for (SourceExcerpt.Row row : rows) {
            switch (row.mark()) {
                case RAN -> screen.line(row.text());
                case DID_NOT_RUN -> screen.line(Style.YELLOW, row.text());
                case THREW -> screen.line(Style.RED, row.text());
                case NONE -> {
                    if (row.mattersMost()) {
                        screen.faintButNeeded(row.text());
                    } else {
                        screen.line(Style.FAINT, row.text());
                    }
                }
            }
        }
    }

    /** A learner's array may lie the other way round than our picture of the same board. */
    private String legend(ArrayPictures.Drawn arrays) {
        Step moment = stretch.trace().steps().get(stretch.moments().get(0));
        boolean namesTurns = arrays.changed() && moment.turn() > 0 && stretch.focus() instanceof Stretch.WholeRun;
        List<String> sentences = new ArrayList<>(
                List.of(arrays.hasRows() ? message("why.legendOfGrids") : message("why.legendOfArrays")));
        if (arrays.hasBooleans()) {
            sentences.add(message("why.legendOfBooleans"));
        }
        if (arrays.changed()) {
            sentences.add(message("why.legendOfChanges"));
        }
        if (namesTurns) {
            sentences.add(message(
                    "why.legendOfTurns", stretch.trace().linesOf(moment.site()).first()));
        }
        return String.join(" ", sentences);
    }

    private void showValues() {
        Step last = stretch.last();
        if (stretch.focus() instanceof Stretch.EndlessLoop) {
            say(
                    values -> message("why.valuesInOneTurn", values),
                    stretch.first().variables());
            say(values -> message("why.valuesInNextTurn", values), last.variables());
        } else if (last.kind() == Step.Kind.RETURN) {
            // The case shows the arguments already.
            Map<String, Value> own = new LinkedHashMap<>(last.variables());
            Step entry = stretch.trace().steps().get(stretch.trace().startOfCall(stretch.to()));
            entry.site()
                    .locals()
                    .forEach(name -> own.remove(name, entry.variables().get(name)));
            say(values -> message("why.valuesAtEnd", values), own);
        }
    }

    void showWhatWentWrong() {
        Step last = stretch.last();
        if (stretch.focus() instanceof Stretch.EndlessLoop loop) {
            screen.say(Style.RED, TraceSentences.unchanged(loop));
        } else if (last.kind() != Step.Kind.RETURN) {
            screen.say(
                    Style.RED, TraceSentences.ending(stretch.trace()) + " " + ArrayPictures.values(last.variables()));
        }
        if (stretch.focus() instanceof Stretch.DifferentCall call) {
            showDifference(call);
        }
    }

    private void say(UnaryOperator<String> sentence, Map<String, Value> variables) {
        String values = ArrayPictures.values(variables);
        if (!values.isEmpty()) {
            screen.say(sentence.apply(TextWidth.cut(values, 2 * TextWidth.SCREEN)));
        }
    }

    private void showDifference(Stretch.DifferentCall call) {
        Expectation right = call.right();
        if (!Tolerance.same(right.result(), call.theirs().result())) {
            screen.say(Style.RED, message("why.referenceReturns", Literal.shortened(right.result(), TextWidth.SCREEN)));
            return;
        }
        IntStream.range(0, right.after().length)
                .filter(i -> !Tolerance.same(right.after()[i], call.theirs().after()[i]))
                .forEach(i -> screen.say(
                        Style.RED,
                        message(
                                "why.referenceLeavesArray",
                                right.method().getParameters()[i].getName(),
                                Literal.shortened(right.after()[i], TextWidth.SCREEN))));
    }
}
