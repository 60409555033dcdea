package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbook.contract.Kata;
import workbook.grade.Grade;
import workbook.scenarios.FeatureFile;

@Command(
        name = "grade",
        description = "See which of a kata's known mistakes your own scenarios catch.",
        footer = {"", "Example: kata grade blocks mine.feature"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class GradeCommand implements Callable<Integer> {
    @ParentCommand
    KataCommand root;

    @Parameters(
            index = "0",
            paramLabel = "KATA",
            converter = Katas.class,
            completionCandidates = Katas.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    Kata<?> kata;

    @Parameters(
            index = "1..*",
            paramLabel = "FEATURE",
            description = "Grade this file or folder in place of your features.")
    List<String> features = new ArrayList<>();

    @Option(names = "--hint", description = "Say more of a missed mistake; ask again for a scenario.")
    boolean hint;

    @Option(names = "--json", description = "Print the result as one line of JSON.")
    boolean json;

    @Override
    public Integer call() {
        List<FeatureFile> files =
                features.isEmpty() ? root.practice().theirFeatures(kata) : FeatureFile.named(features, kata);
        Grade grade = Grade.of(kata, files);
        Screen screen = json ? root.err : root.out;
        GradeReport report = new GradeReport(root, screen);
        if (files.isEmpty()) {
            screen.line("There is no scenario in "
                    + root.practice().folder().of(kata).resolve("*.feature") + " yet.");
            screen.line(
                    "For the rules and a worked example, run " + root.suggest("start " + kata.id() + " --test-first"));
        } else if (hint && !grade.missed().isEmpty()) {
            report.showScore(grade, 0);
            report.showRiddle(grade);
        } else {
            report.show(grade);
            if (!grade.missed().isEmpty()) {
                screen.line("To hear more of the first that you miss, add --hint");
            }
        }
        if (json) {
            root.out.line(GradeReport.json(grade).toString());
        }
        return grade.isFull() ? Main.FINE : Main.FALLS_SHORT;
    }
}
