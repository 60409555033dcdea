package workbook.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.grade.Grade;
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
    private static final String PASSED = "passed, ";

    @ParentCommand
    KataCommand root;

    @Override
    public Integer call() {
        try (Workshop workshop = Workshop.withChild()) {
            show(lines(root.practice(), workshop), root.out);
        }
        return Main.FINE;
    }

    /** Runs each started kata, so the list can never be out of date. */
    static List<String> lines(Practice practice, Workshop workshop) {
        Kata<?> current = practice.current();
        return Katas.ALL.stream()
                .map(kata -> String.format(
                        "%s %-9s %-27s %s",
                        kata.equals(current) ? ">" : " ",
                        kata.id(),
                        Katas.label(kata),
                        practice.folder().isStarted(kata) ? state(practice, kata, workshop) : "not started"))
                .toList();
    }

    static void show(List<String> lines, Screen screen) {
        for (String line : lines) {
            if (line.contains(PASSED)) {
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
            Optional<Grade> unfinished = practice.testFirstGrade(kata).filter(grade -> !grade.isFull());
            if (unfinished.isPresent()) {
                return "test-first, " + unfinished.get().caught().size() + "/"
                        + Grade.scored(kata).size() + " mistakes caught";
            }
            if (run.verdict() == Verdict.PASSED && !practice.passesCheck(kata, workshop)) {
                return "under way, " + Report.rules(run) + ", fails the check";
            }
            return (run.verdict() == Verdict.PASSED ? PASSED : "under way, ") + Report.rules(run) + Report.leftOut(run);
        } catch (BadInput slip) {
            return "cannot be run; kata test says why";
        }
    }
}
