package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import workbook.check.CheckedFile;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.check.batch.BatchCheck;
import workbook.check.batch.FileChecker;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.text.BadInput;
import workbook.ui.book.TracePage;
import workbook.ui.report.CheckReport;
import workbook.ui.report.CheckTable;
import workbook.ui.report.JsonReport;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;

@Command(name = "check")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class CheckCommand extends BaseCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", descriptionKey = "checkPath")
    List<Path> paths;

    @Mixin
    CheckOptions options;

    private long seed;

    @Override
    public Integer call() {
        seed = Objects.requireNonNullElseGet(
                options.seed, () -> ThreadLocalRandom.current().nextLong(1, 1_000_000));
        try (Workshop workshop = context.workshop();
                ProgressLine progress = new ProgressLine(context.err)) {
            if (paths.size() > 1 && options.isComparison()) {
                throw new BadInput(message("cli.oneFileAtATime"));
            }
            return options.isComparison() || (paths.size() == 1 && !Files.isDirectory(paths.get(0)))
                    ? one(paths.get(0), workshop, progress)
                    : many(
                            options.checker(context, workshop, seed),
                            new CheckTable(context.out, context.err, progress, options.json));
        }
    }

    private int one(Path file, Workshop workshop, ProgressLine progress) {
        Optional<Kata> meant =
                context.catalog.find(file.toString()).or(() -> context.catalog.findAsOnTheJudge(file.toString()));
        if (meant.isPresent() && !Files.exists(file)) {
            String theirs = CommandText.quoted(context.folder.solution(meant.get()));
            throw new BadInput(message("cli.fileNotKata", CommandText.suggest(context.folder, "check " + theirs)));
        }
        CheckedFile checked = options.check(context, workshop, file, seed, progress);
        Screen screen = context.screen(options.json);
        new CheckReport(screen, context.folder, checked).show();
        checked.failure().ifPresent(failed -> {
            handOver(checked, failed.example(), screen);
            String why = CommandText.suggest(
                    context.folder, "why " + CommandText.quoted(file) + options.asTyped() + " --seed " + seed);
            screen.line(message("cli.pointToWhy", why));
        });
        if (options.json) {
            context.out.line(JsonReport.of(checked));
        }
        if (checked.passed()) {
            TracePage.noteThatItPasses(TracePage.usualFile(), file);
        }
        return checked.passed() ? Main.FINE : Main.FALLS_SHORT;
    }

    /** Writes down a case that the screen could not show, or that the learner wants to keep, and says where it is. */
    private void handOver(CheckedFile checked, Counterexample example, Screen screen) {
        PracticeFolder folder = context.folder;
        boolean hasScenario = example.feature().isPresent();
        Optional<Kata> kata = checked.kata();
        if (!example.fitsTheScreen() || (options.save && !hasScenario)) {
            Path input = options.save && kata.isPresent()
                    ? folder.add(kata.get(), example.name(), ".txt", example.text())
                    : example.writeToTemporaryFile();
            screen.line(message("check.inputFile", CommandText.quoted(input)));
            kata.ifPresent(known -> screen.line(message(
                    "check.howToRunInput",
                    CommandText.suggest(
                            folder,
                            "solve " + CommandText.name(known) + " " + CommandText.quoted(input) + " --solution "
                                    + CommandText.quoted(checked.file())))));
        }
        if (hasScenario && options.save) {
            Path feature = kata.isPresent() ? folder.add(example) : example.writeBeside(checked.file());
            screen.line(message("check.savedAs", feature));
            screen.line(
                    kata.isPresent()
                            ? message("check.exampleInJshell", example.name())
                            : message("check.howToRunAgain", CommandText.quoted(feature)));
        } else if (hasScenario && kata.isPresent()) {
            screen.line(message("check.howToSave", checked.seed()));
        }
    }

    private int many(FileChecker checker, CheckTable table) {
        BatchCheck.Summary summary = new BatchCheck(checker, table::showProgress, context.err::say)
                .of(paths, checked -> {
                    table.showRow(checked);
                    if (options.save
                            && checked.finding() instanceof Finding.Failed failed
                            && failed.example().feature().isPresent()) {
                        table.showSaved(context.folder.add(failed.example()));
                    }
                });
        table.showSummary(summary, context.folder);
        Set<Verdict> failures = new HashSet<>(summary.verdicts().keySet());
        failures.removeIf(Verdict::isFine);
        if (failures.isEmpty()) {
            return Main.FINE;
        }
        return failures.equals(Set.of(Verdict.BAD_INPUT)) ? Main.BAD_CALL : Main.FALLS_SHORT;
    }
}
