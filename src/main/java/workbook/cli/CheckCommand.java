package workbook.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.check.BatchCheck;
import workbook.check.Checked;
import workbook.check.Checker;
import workbook.check.Compared;
import workbook.check.Comparison;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.practice.PracticeFolder;
import workbook.solution.Verdict;
import workbook.solution.Workshop;
import workbook.view.CheckReport;
import workbook.view.CheckTable;
import workbook.view.CommandText;
import workbook.view.ComparisonReport;
import workbook.view.JsonReport;
import workbook.view.ProgressLine;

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

    @Option(
            names = "--kata",
            paramLabel = "KATA",
            completionCandidates = KataIds.class,
            description = "A kata folder, or one of ${COMPLETION-CANDIDATES} (default: told from the method).")
    @Nullable
    String name;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "Check this method, or CLASS.NAME, if there is a choice.")
    @Nullable
    String method;

    @Option(
            names = "--against",
            paramLabel = "FILE",
            arity = "1..*",
            description = "For any puzzle: compare with these solutions, which you trust.")
    List<Path> against = new ArrayList<>();

    @Option(
            names = "--examples",
            paramLabel = "FILE",
            description = "Run the examples in this README, pasted table or feature first.")
    @Nullable
    Path examples;

    @Option(
            names = "--inputs",
            paramLabel = "FILE",
            description = "Make the inputs with this Inputs.java, and do not guess them.")
    @Nullable
    Path inputs;

    @Option(names = "--seed", paramLabel = "N", description = "Try the same inputs as the run that printed this seed.")
    long seed = ThreadLocalRandom.current().nextInt(1, 1_000_000);

    @Option(
            names = "--save",
            description = "Add the counterexample to your features. With --against, it goes beside your file.")
    boolean save;

    @Option(names = "--json", description = "Print one line of JSON for each file.")
    boolean json;

    @Override
    public Integer call() {
        try (Workshop workshop = context.workshop();
                ProgressLine progress = new ProgressLine(context.err)) {
            if (!against.isEmpty() || examples != null || inputs != null) {
                return compare(workshop, progress);
            }
            List<Kata<?>> katas =
                    name == null ? context.forEachKata(CheckCommand::withSignature) : List.of(context.kata(name));
            Checker checker = new Checker(workshop, katas, Optional.ofNullable(method), seed);
            return paths.size() == 1 && !Files.isDirectory(paths.get(0))
                    ? one(paths.get(0), checker, progress)
                    : many(checker, new CheckTable(context.out, context.err, progress, json));
        }
    }

    private static Kata<?> withSignature(Kata<?> kata) {
        kata.solution();
        return kata;
    }

    private int compare(Workshop workshop, ProgressLine progress) {
        if (name != null) {
            throw new BadInput(
                    "A kata has its own reference, examples and inputs. Give either --kata, or --against and --examples.");
        }
        if (inputs != null && against.isEmpty()) {
            throw new BadInput("--inputs needs a trusted solution for the answers. Add --against FILE.");
        }
        if (paths.size() > 1) {
            throw new BadInput("--against and --examples check one file at a time. Name only one before them.");
        }
        Path file = paths.get(0);
        Comparison.Sources sources = new Comparison.Sources(
                file, against, Optional.ofNullable(examples), Optional.ofNullable(inputs), Optional.ofNullable(method));
        Compared compared = new Comparison(workshop, context.catalog.code(), sources, seed).run(progress::checking);
        progress.close();
        ComparisonReport report = new ComparisonReport(context.screen(json), context.folder, compared);
        report.show();
        if (compared.checked().finding() instanceof Finding.Failed failed) {
            Counterexample example = failed.example();
            boolean hasScenario =
                    compared.hasTrustedAnswer() && example.feature().isPresent();
            if (!CheckReport.canShowInput(example) || (save && !hasScenario)) {
                report.showInputFile(example.writeToTemporaryFile());
            }
            if (hasScenario && save) {
                report.showSaved(example.writeBeside(file));
            }
        }
        if (json) {
            context.out.line(JsonReport.of(compared));
        }
        return compared.checked().finding().verdict() == Verdict.PASSED ? Main.FINE : Main.FALLS_SHORT;
    }

    private int one(Path file, Checker checker, ProgressLine progress) {
        Optional<Kata<?>> meant = context.catalog.find(file.toString());
        if (meant.isPresent() && !Files.exists(file)) {
            String theirs = CommandText.quoted(context.folder.solution(meant.get()));
            throw new BadInput(
                    "Name a file, not a kata. For your own: " + CommandText.suggest(context.folder, "check " + theirs));
        }
        Checked checked = checker.named(file, progress::checking);
        progress.close();
        CheckReport report = new CheckReport(context.screen(json), context.folder);
        report.show(checked);
        if (checked.finding() instanceof Finding.Failed failed) {
            handOver(failed.example(), file, report);
        }
        if (json) {
            context.out.line(JsonReport.of(checked));
        }
        return checked.finding().verdict() == Verdict.PASSED ? Main.FINE : Main.FALLS_SHORT;
    }

    private void handOver(Counterexample example, Path file, CheckReport report) {
        PracticeFolder folder = context.folder;
        boolean hasScenario = example.feature().isPresent();
        if (!CheckReport.canShowInput(example) || (save && !hasScenario)) {
            Path input = save
                    ? folder.add(example.kata(), example.name(), ".txt", example.text())
                    : example.writeToTemporaryFile();
            report.showInputFile(input, example.kata(), file);
        }
        if (hasScenario && save) {
            report.showSaved(example, folder.add(example));
        } else if (hasScenario) {
            report.showHowToSave(seed);
        }
    }

    private int many(Checker checker, CheckTable table) {
        BatchCheck.Summary summary = new BatchCheck(checker, table::showProgress, context.err::say)
                .of(paths, checked -> {
                    table.showRow(checked);
                    if (save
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
