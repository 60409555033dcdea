package workbook.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;
import workbook.solution.Workshop;
import workbook.view.JsonReport;
import workbook.view.PracticeReport;
import workbook.view.RunReport;

@Command(
        name = "test",
        description = "Run a kata's scenarios on your file, and draw the first broken rule.",
        footer = {"", "Example: kata test pillars --solution Solution.java"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class TestCommand extends BaseCommand {
    @Parameters(
            index = "0",
            paramLabel = "KATA",
            converter = KataArgument.class,
            completionCandidates = KataArgument.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    Kata<?> kata;

    @Parameters(
            index = "1..*",
            paramLabel = "FEATURE",
            description = "Run only this feature file, folder, or FILE:LINE scenario.")
    List<String> features = new ArrayList<>();

    @Option(names = "--solution", paramLabel = "FILE", description = "Test this Java file in place of yours.")
    @Nullable
    Path solution;

    @Option(names = "--reference", description = "Test the workbook's own solver.")
    boolean reference;

    @Option(names = "--json", description = "Print the verdict and the counts as one line of JSON.")
    boolean json;

    @Override
    public Integer call() {
        if (reference && solution != null) {
            throw new BadInput("--solution and --reference each name a solver. Give only one of them.");
        }
        List<FeatureFile> files =
                features.isEmpty() ? context.practice().features(kata) : FeatureFile.named(features, kata);
        Run run = reference ? Run.onReference(kata, files) : onFile(files);
        RunReport report = new RunReport(context.screen(json));
        report.show(run);
        if (json) {
            context.out.line(JsonReport.of(run));
        } else if (run.failed() == 0 && !reference && solution == null && features.isEmpty()) {
            report.pointToPractice(context.folder);
        }
        return run.failed() == 0 ? Main.FINE : Main.FALLS_SHORT;
    }

    private Run onFile(List<FeatureFile> files) {
        Path file = solution;
        if (file == null) {
            if (!context.folder.isStarted(kata)) {
                throw new PracticeReport(context.out, context.folder).notStarted(kata);
            }
            file = context.folder.solution(kata);
            context.practice().choose(kata);
        }
        try (Workshop workshop = context.workshop()) {
            return Run.onFile(kata, files, file, workshop);
        }
    }
}
