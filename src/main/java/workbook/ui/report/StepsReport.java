package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.NotCalled;
import workbook.code.sandbox.Solver;
import workbook.kata.Kata;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.text.Literal;
import workbook.text.TextWidth;
import workbook.text.Tolerance;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** What {@code kata solve} shows beside the answer: the solver's steps, and whether the answer was the expected one. */
public record StepsReport(Screen out, Screen err) {
    public void show(Kata kata, Solver solver, Object[] arguments) {
        try {
            kata.pictures().drawSteps(solver, arguments, this::page);
        } catch (NotCalled missing) {
            err.say(message("cli.stepsNeedMethod", missing.getMessage()));
        } catch (Mismatch malformed) {
            err.say(message("cli.stepsCannotBeDrawn") + " " + malformed.sentence());
        }
    }

    public void compare(Object expected, @Nullable Object answer) {
        if (Tolerance.same(expected, answer)) {
            err.say(Style.GREEN, message("cli.answerMatches"));
        } else {
            err.say(Style.RED, message("cli.answerDiffers", Literal.shortened(expected, TextWidth.SCREEN)));
        }
    }

    private void page(String heading, List<Panel> panels) {
        out.line(Style.BOLD, heading);
        out.pictures(Panel.sideBySide(panels));
        out.blank();
    }
}
