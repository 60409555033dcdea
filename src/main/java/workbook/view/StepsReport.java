package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;
import workbook.contract.Kata;
import workbook.contract.Mismatch;
import workbook.contract.Panel;
import workbook.solution.NotCalled;
import workbook.solution.Solver;
import workbook.view.Screen.Style;

/** Draws a solver's steps on one input, as they are taken. */
@API(status = INTERNAL)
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

    private void page(String heading, List<Panel> panels) {
        out.line(Style.BOLD, heading);
        out.pictures(Panel.sideBySide(panels));
        out.blank();
    }
}
