package workbook.ui.report;

import workbook.ui.terminal.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.text.Tolerance;
import workbook.code.sandbox.NotCalled;
import workbook.code.sandbox.Solver;
import workbook.ui.terminal.Screen.Style;

/** What {@code kata solve} shows beside the answer: the solver's steps, and whether the answer was the expected one. */
public record StepsReport(Screen out, Screen err) {
    public <M> void show(Kata<M> kata, Solver solver, Object[] arguments) {
        try {
            kata.drawSteps(solver.as(kata.methods()), arguments, this::page);
        } catch (NotCalled missing) {
            err.say("The steps cannot be drawn. " + missing.getMessage() + ".");
        } catch (Mismatch malformed) {
            err.say("The steps cannot be drawn. " + malformed.sentence());
        }
    }

    public void compare(Object expected, @Nullable Object answer) {
        if (Tolerance.same(expected, answer)) {
            err.say(Style.GREEN, "That matches the expected answer in your input.");
        } else {
            err.say(
                    Style.RED,
                    "That differs from the expected answer in your input, " + Literal.shortened(expected, Panel.SCREEN)
                            + ".");
        }
    }

    private void page(String heading, List<Panel> panels) {
        out.line(Style.BOLD, heading);
        out.pictures(Panel.sideBySide(panels));
        out.blank();
    }
}
