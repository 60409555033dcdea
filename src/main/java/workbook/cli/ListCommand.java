package workbook.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.practice.Practice;
import workbook.scenarios.Run;
import workbook.solution.Verdict;
import workbook.solution.Workshop;

@Command(
        name = "list",
        description = "Show how far you are with each kata.",
        footer = {"", "Example: kata list"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class ListCommand implements Callable<Integer> {
    @ParentCommand
    KataCommand root;

    @Override
    public Integer call() {
        try (Workshop workshop = Workshop.withChild()) {
            show(root.practice(), workshop, root.out);
        }
        return Main.FINE;
    }

    /** Runs each started kata, so the list can never be out of date. */
    static void show(Practice practice, Workshop workshop, Screen screen) {
        Kata<?> current = practice.current();
        for (Kata<?> kata : Katas.ALL) {
            String state = practice.folder().isStarted(kata) ? state(practice, kata, workshop) : "not started";
            String line = String.format(
                    "%s %-10s %-22s %s", kata.equals(current) ? ">" : " ", kata.id(), kata.title(), state);
            if (state.startsWith("passed")) {
                screen.line(Style.GREEN, line);
            } else {
                screen.line(line);
            }
        }
    }

    private static String state(Practice practice, Kata<?> kata, Workshop workshop) {
        try {
            Run run = practice.run(kata, workshop);
            if (!run.usesTheFile()) {
                return run.verdict() == Verdict.COMPILE_ERROR ? "does not compile" : "lacks the method solution";
            }
            return (run.verdict() == Verdict.PASSED ? "passed, " : "under way, ")
                    + Report.rules(run)
                    + (run.skipped() == 0 ? "" : ", " + run.skipped() + " skipped");
        } catch (BadInput slip) {
            return "cannot be run; kata test says why";
        }
    }
}
