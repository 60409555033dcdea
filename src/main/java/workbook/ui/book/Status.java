package workbook.ui.book;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.practice.NextStep;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.text.Prose;
import workbook.ui.terminal.CommandText;

/** How a whole kata stands, in a few words and then with the reason. */
record Status(Mark mark, String label, String reason, String excerpt) {
    static Optional<Status> whyNotRun(NextStep step, PracticeFolder folder) {
        if (step instanceof NextStep.Start) {
            return Optional.of(
                    Files.isDirectory(folder.root())
                            ? new Status(
                                    Mark.IDLE,
                                    "Not started",
                                    "To start this kata, run: "
                                            + CommandText.suggest(folder, "start " + CommandText.name(step.kata())),
                                    "")
                            : new Status(
                                    Mark.BROKEN,
                                    "No practice folder",
                                    "There is no folder " + folder.root() + ".",
                                    ""));
        }
        if (step instanceof NextStep.FixFile unusable) {
            Fault fault = unusable.fault();
            String label = fault.verdict() == Verdict.NO_SOLUTION ? "Lacks the method solution" : "Does not compile";
            String reason = fault.evidence() instanceof Evidence.CompileErrors ? "" : fault.sentence();
            return Optional.of(new Status(Mark.BROKEN, label, reason, fault.excerpt()));
        }
        return step instanceof NextStep.FixInput bad && bad.outcomes().isEmpty()
                ? Optional.of(
                        new Status(Mark.BROKEN, "Cannot be read", bad.problem().getMessage(), ""))
                : Optional.empty();
    }

    static Status of(Progress progress, List<Page.Rule> rules) {
        List<Fault> faults = progress.edition.outcomes().stream()
                .flatMap(outcome ->
                        outcome instanceof Outcome.Crashed crashed ? Stream.of(crashed.fault()) : Stream.empty())
                .toList();
        long red = rules.stream().filter(rule -> rule.mark() == Mark.FAILED).count();
        Mark mark = Mark.of(rules.stream().map(Page.Rule::mark));
        return progress.notRun
                .or(() -> first(faults, fault -> fault.verdict() == Verdict.TIMEOUT, Mark.FAILED, "Does not finish"))
                .or(() -> first(faults, fault -> !fault.isUnwritten(), Mark.FAILED, "Crashes"))
                .or(() -> when(red > 0, Mark.FAILED, "Breaks " + Prose.count(red, "rule")))
                .or(() -> rules.stream()
                        .flatMap(rule -> rule.examples().stream())
                        .filter(example -> example.result().mark() == Mark.BROKEN)
                        .findFirst()
                        .map(example -> new Status(
                                Mark.BROKEN,
                                "A scenario has an error",
                                "Fix the scenario \"%s\". %s"
                                        .formatted(
                                                example.title(),
                                                example.result().sentence()),
                                example.result().excerpt())))
                .or(() -> when(!progress.notes.isEmpty(), Mark.BROKEN, "A feature has an error"))
                .or(() -> first(faults, Fault::isUnwritten, Mark.WAITING, "A method is not written yet"))
                .or(() -> when(progress.oursAreHidden, Mark.WAITING, "Your scenarios do not catch every mistake yet"))
                .or(() -> when(mark == Mark.PASSED, Mark.PASSED, "Passes every example"))
                .or(() -> when(
                        progress.edition.outcomes().stream().anyMatch(Outcome.Passed.class::isInstance),
                        Mark.PASSED,
                        "Passes every example that ran"))
                .orElse(new Status(Mark.WAITING, "No example ran", "", ""));
    }

    String text() {
        return (label + ". " + reason + "\n" + excerpt).strip();
    }

    private static Optional<Status> first(List<Fault> faults, Predicate<Fault> kind, Mark mark, String label) {
        return faults.stream()
                .filter(kind)
                .findFirst()
                .map(fault -> new Status(mark, label, fault.sentence(), fault.excerpt()));
    }

    private static Optional<Status> when(boolean holds, Mark mark, String label) {
        return holds ? Optional.of(new Status(mark, label, "", "")) : Optional.empty();
    }
}
