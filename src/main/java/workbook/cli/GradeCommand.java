package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.code.Fault;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.Advice;
import workbook.practice.Practice;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Grading;
import workbook.scenarios.grade.Riddle;
import workbook.scenarios.own.Suite;
import workbook.scenarios.own.Suites;
import workbook.ui.report.GradeReport;
import workbook.ui.report.JsonReport;
import workbook.ui.report.LeftOutReport;

@Command(
        name = "grade",
        description = "See which of a kata's known mistakes your scenarios and tests catch.",
        footer = {"", "Example: kata grade blocks mine.feature"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class GradeCommand extends BaseCommand {
    @Parameters(
            index = "0",
            paramLabel = "KATA",
            completionCandidates = KataIds.class,
            description = "A kata folder, or one of ${COMPLETION-CANDIDATES}.")
    String name;

    @Parameters(
            index = "1..*",
            paramLabel = "FEATURE",
            description = "Grade this file or folder in place of your features.")
    List<String> features = new ArrayList<>();

    @Option(names = "--hint", description = "Describe a mistake that you miss. Ask again to get a scenario for it.")
    boolean hint;

    @Option(names = "--json", description = "Print the result as one line of JSON.")
    boolean json;

    @Override
    public Integer call() {
        Kata kata = context.kata(name);
        Practice practice = context.practice();
        List<FeatureFile> files = features.isEmpty() ? practice.theirFeatures(kata) : FeatureFile.named(features, kata);
        GradeReport report = new GradeReport(context.screen(json));
        Grading grading;
        boolean complete;
        try (Workshop workshop = context.workshop()) {
            Suite suite = new Suites(workshop).forReference(kata, context.folder.solution(kata));
            Optional<Fault> inTheWay = suite.solutionInTheWay().filter(any -> features.isEmpty());
            inTheWay.ifPresent(report::showSolutionInTheWay);
            grading = Grading.of(
                    kata, (features.isEmpty() && inTheWay.isEmpty() ? suite : suite.withoutJunit()).standIn(files));
            complete = inTheWay.isEmpty();
            new LeftOutReport(context.screen(json)).show(suite.leftOut());
        }
        Grade grade = grading.grade();
        List<Riddle> missed = practice.riddles(grade);
        if (grading.isEmpty() && complete) {
            report.showNoScenarios(kata, context.folder);
        } else if (hint && !missed.isEmpty()) {
            report.showHint(grade, Advice.on(missed.get(0), practice));
        } else {
            report.show(grading, missed);
        }
        if (json) {
            context.out.line(JsonReport.of(grading));
        }
        return grade.isFull() && complete ? Main.FINE : Main.FALLS_SHORT;
    }
}
