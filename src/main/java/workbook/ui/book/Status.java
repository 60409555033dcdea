package workbook.ui.book;

import static workbook.text.Messages.message;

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
import workbook.text.Messages;
import workbook.ui.terminal.CommandText;

/** How a whole kata stands, in a few words and then with the reason. */
record Status(Mark mark, String label, String reason, String excerpt) {
    static Optional<Status> whyNotRun(NextStep step, PracticeFolder folder) {
        if (step instanceof NextStep.Start) {
            return Optional.of(
                    Files.isDirectory(folder.root())
                            ? new Status(
                                    Mark.IDLE,
                                    message("book.notStarted"),
                                    message(
                                            "book.howToStart",
                                            CommandText.suggest(folder, "start " + CommandText.name(step.kata()))),
                                    "")
                            : new Status(
                                    Mark.BROKEN,
                                    message("book.noPracticeFolder"),
                                    message("book.noSuchFolder", folder.root()),
                                    ""));
        }
        if (step instanceof NextStep.FixFile unusable) {
            Fault fault = unusable.fault();
            String label = fault.verdict() == Verdict.NO_SOLUTION
                    ? message("book.lacksSolution")
                    : message("book.doesNotCompile");
            String reason = fault.evidence() instanceof Evidence.CompileErrors ? "" : fault.sentence();
            return Optional.of(new Status(Mark.BROKEN, label, reason, fault.excerpt()));
        }
        return step instanceof NextStep.FixInput bad && bad.outcomes().isEmpty()
                ? Optional.of(new Status(
                        Mark.BROKEN, message("book.cannotBeRead"), bad.problem().getMessage(), ""))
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
                .or(() -> first(
                        faults,
                        fault -> fault.verdict() == Verdict.TIMEOUT,
                        Mark.FAILED,
                        message("book.doesNotFinish")))
                .or(() -> first(faults, fault -> !fault.isUnwritten(), Mark.FAILED, message("book.crashes")))
                .or(() -> when(red > 0, Mark.FAILED, message("book.breaksRules", Messages.count(red, "rule"))))
                .or(() -> rules.stream()
                        .flatMap(rule -> rule.examples().stream())
                        .filter(example -> example.result().mark() == Mark.BROKEN)
                        .findFirst()
                        .map(example -> new Status(
                                Mark.BROKEN,
                                message("book.scenarioHasError"),
                                message(
                                        "book.fixScenario",
                                        example.title(),
                                        example.result().sentence()),
                                example.result().excerpt())))
                .or(() -> when(!progress.notes.isEmpty(), Mark.BROKEN, message("book.featureHasError")))
                .or(() -> first(faults, Fault::isUnwritten, Mark.WAITING, message("book.unwritten")))
                .or(() -> when(progress.oursAreHidden, Mark.WAITING, message("book.gradeNotFull")))
                .or(() -> when(mark == Mark.PASSED, Mark.PASSED, message("book.passesEveryExample")))
                .or(() -> when(
                        progress.edition.outcomes().stream().anyMatch(Outcome.Passed.class::isInstance),
                        Mark.PASSED,
                        message("book.passesEveryExampleThatRan")))
                .orElse(new Status(Mark.WAITING, message("book.noExampleRan"), "", ""));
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
