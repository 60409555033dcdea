package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.code.Fault;
import workbook.code.sandbox.Workshop;
import workbook.practice.Advice;
import workbook.practice.Practice;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Riddle;
import workbook.scenarios.own.Suite;
import workbook.scenarios.own.Suites;
import workbook.ui.report.GradeReport;
import workbook.ui.report.JsonReport;
import workbook.ui.report.LeftOutReport;

@Command(name = "grade")
final class GradeCommand extends OnNamedKata {

    @Parameters(index = "1..*", paramLabel = "FEATURE", descriptionKey = "gradeFeature")
    List<String> features = new ArrayList<>();

    @Option(names = "--hint")
    boolean hint;

    @Option(names = "--json")
    boolean json;

    @Override
    int run() {
        Practice practice = context.practice();
        List<FeatureFile> files =
                features.isEmpty() ? practice.workOn(kata).features() : FeatureFile.named(features, kata);
        GradeReport report = new GradeReport(context.screen(json));
        Grade grade;
        boolean complete;
        try (Workshop workshop = context.workshop()) {
            Suite suite = new Suites(workshop).forReference(kata, context.folder.solution(kata));
            Optional<Fault> inTheWay = suite.solutionInTheWay().filter(any -> features.isEmpty());
            inTheWay.ifPresent(report::showSolutionInTheWay);
            grade = Grade.of(
                    kata, (features.isEmpty() && inTheWay.isEmpty() ? suite : suite.withoutJunit()).standIn(files));
            complete = inTheWay.isEmpty();
            new LeftOutReport(context.screen(json)).show(suite.leftOut());
        }
        List<Riddle> missed = grade.riddles();
        if (grade.isEmpty() && complete) {
            report.showNoScenarios(kata, context.folder);
        } else if (hint && !missed.isEmpty()) {
            report.showHint(grade, Advice.on(missed.get(0), practice));
        } else {
            report.show(grade);
        }
        if (json) {
            context.out.line(JsonReport.of(grade));
        }
        return grade.isFull() && complete ? Main.FINE : Main.FALLS_SHORT;
    }
}
