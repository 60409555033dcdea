package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import workbook.kata.Generator;
import workbook.kata.Kata;
import workbook.kata.LimitLines;
import workbook.text.TextWidth;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Shows the limits on which a hunt rests, if nobody has confirmed them, and how to correct them. */
public record LimitsReport(Screen screen, LimitLines lines) {
    private static final int LONGEST_LINE = 2 * TextWidth.SCREEN;

    /** Says which limits of the kata are not confirmed, and how to correct them. */
    static void showUnconfirmed(Screen screen, Kata kata) {
        if (kata.cases().limits().isPresent()) {
            screen.detail(new LimitsReport(screen, kata.cases().limits().get())::show);
        } else if (kata.cases().areGuessed()) {
            screen.say(message(
                    "check.generatorIsGuessed",
                    kata.cases().generator().orElseThrow().file(),
                    Generator.GUESSED));
        }
    }

    private void show() {
        if (lines.basis() == LimitLines.Basis.DRAFT) {
            screen.say(message("check.generatorIsGuessed", lines.file(), Generator.GUESSED));
        } else if (lines.basis() != LimitLines.Basis.CONFIRMED) {
            list(message("limits.readFrom", lines.file()), lines.stated());
            list(
                    lines.basis() == LimitLines.Basis.TYPES
                            ? message("check.assumedFromTypes")
                            : message("check.assumedFromExamples"),
                    lines.guessed());
            showUnread();
            screen.say(lines.howToCorrect());
        }
    }

    public void showUnread() {
        list(message("limits.notUnderstood"), lines.unread());
    }

    /** What all the examples have in common, and this input has not. */
    void showBrokenHabits(Object[] input) {
        list(
                message("limits.brokenHabits"),
                lines.unpromised().stream().filter(habit -> !habit.holds(input)).toList());
    }

    private void list(String heading, List<?> items) {
        if (!items.isEmpty()) {
            screen.say(heading);
            items.forEach(item -> screen.sayIndented(Style.FAINT, "  ", TextWidth.cut(item.toString(), LONGEST_LINE)));
        }
    }
}
