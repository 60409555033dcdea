package workbook.cli;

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
import workbook.check.batch.BatchCheck;
import workbook.check.Checked;
import workbook.check.batch.FileChecker;
import workbook.check.Compared;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.ui.report.CheckReport;
import workbook.ui.report.CheckTable;
import workbook.ui.terminal.CommandText;
import workbook.ui.report.ComparisonReport;
import workbook.ui.report.JsonReport;
import workbook.ui.terminal.ProgressLine;

@Command(
        name = "check",
        description = "Find a small input on which a solution is wrong, and say why.",
        footer = {
            "",
            "Checked code runs with all your rights.",
            "Example: kata check Solution.java",
            "Example: kata check Mine.java --against Right.java"
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class CheckCommand extends BaseCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A Java file, or a folder of them.")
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
            if (paths.size() == 1) {
                options.findExamples(context, workshop, paths.get(0));
            }
            if (options.isComparison()) {
                return compare(workshop, progress);
            }
            FileChecker checker = options.checker(context, workshop, seed);
            return paths.size() == 1 && !Files.isDirectory(paths.get(0))
                    ? one(paths.get(0), checker, progress)
                    : many(checker, new CheckTable(context.out, context.err, progress, options.json));
        }
    }

    private int compare(Workshop workshop, ProgressLine progress) {
        if (paths.size() > 1) {
            throw new BadInput("--against and --examples check one file at a time. Name only one before them.");
        }
        Path file = paths.get(0);
        Compared compared = options.comparison(context, workshop, file, seed).run(progress::checking);
        progress.close();
        ComparisonReport report = new ComparisonReport(context.screen(options.json), context.folder, compared);
        report.show();
        if (compared.checked().finding() instanceof Finding.Failed failed) {
            Counterexample example = failed.example();
            boolean hasScenario =
                    compared.hasTrustedAnswer() && example.feature().isPresent();
            if (!CheckReport.canShowInput(example) || (options.save && !hasScenario)) {
                report.showInputFile(example.writeToTemporaryFile());
            }
            if (hasScenario && options.save) {
                report.showSaved(example.writeBeside(file));
            }
            pointToWhy(file);
        }
        if (options.json) {
            context.out.line(JsonReport.of(compared));
        }
        return compared.checked().finding().verdict() == Verdict.PASSED ? Main.FINE : Main.FALLS_SHORT;
    }

    private int one(Path file, FileChecker checker, ProgressLine progress) {
        Optional<Kata<?>> meant =
                context.catalog.find(file.toString()).or(() -> context.catalog.findAsOnTheJudge(file.toString()));
        if (meant.isPresent() && !Files.exists(file)) {
            String theirs = CommandText.quoted(context.folder.solution(meant.get()));
            throw new BadInput(
                    "Name a file, not a kata. For your own: " + CommandText.suggest(context.folder, "check " + theirs));
        }
        Checked checked = checker.named(file, progress::checking);
        progress.close();
        CheckReport report = new CheckReport(context.screen(options.json), context.folder);
        report.show(checked);
        if (checked.finding() instanceof Finding.Failed failed) {
            handOver(failed.example(), file, report);
            pointToWhy(file);
        }
        if (options.json) {
            context.out.line(JsonReport.of(checked));
        }
        return checked.finding().verdict() == Verdict.PASSED ? Main.FINE : Main.FALLS_SHORT;
    }

    private void handOver(Counterexample example, Path file, CheckReport report) {
        PracticeFolder folder = context.folder;
        boolean hasScenario = example.feature().isPresent();
        if (!CheckReport.canShowInput(example) || (options.save && !hasScenario)) {
            Path input = options.save
                    ? folder.add(example.kata(), example.name(), ".txt", example.text())
                    : example.writeToTemporaryFile();
            report.showInputFile(input, example.kata(), file);
        }
        if (hasScenario && options.save) {
            report.showSaved(example, folder.add(example));
        } else if (hasScenario) {
            report.showHowToSave(seed);
        }
    }

    private void pointToWhy(Path file) {
        context.screen(options.json)
                .line("To see your code at work on it: "
                        + CommandText.suggest(
                                context.folder,
                                "why " + CommandText.quoted(file) + options.asTyped() + " --seed " + seed));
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
        failures.remove(Verdict.PASSED);
        if (failures.isEmpty()) {
            return Main.FINE;
        }
        return failures.equals(Set.of(Verdict.BAD_INPUT)) ? Main.BAD_CALL : Main.FALLS_SHORT;
    }
}
