package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.practice.Advice;
import workbook.practice.LearnersWork;
import workbook.practice.Practice;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Riddle;
import workbook.scenarios.own.Suite;
import workbook.scenarios.own.Suites;
import workbook.ui.report.GradeReport;
import workbook.ui.report.JsonReport;
import workbook.ui.report.LeftOutReport;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;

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
        return kata.hasReference() ? onMistakes() : onEdits();
    }

    /** An edit may change nothing that matters, so one that is missed is no reason to fail. */
    private int onEdits() {
        context.requireStarted(kata);
        Screen screen = context.screen(json);
        LearnersWork work = context.practice().workOn(kata);
        List<FeatureFile> files = features.isEmpty()
                ? work.withOurs(work.features(), Optional.empty())
                : FeatureFile.named(features, kata);
        try (Workshop workshop = context.workshop()) {
            Suite all = new Suites(workshop).of(kata, context.folder.solution(kata));
            Suite suite = features.isEmpty() ? all : all.withoutJunit();
            Run run = suite.run(files).requireValid();
            boolean isGreen = run.verdict() == Verdict.PASSED;
            Grade grade =
                    isGreen ? withProgress(suite, files) : new Grade(kata, List.of(), List.of(), List.of(), List.of());

            if (isGreen) {
                new GradeReport(screen).show(grade);
            } else {
                new GradeReport(screen).showNotGreen(run, context.folder);
            }
            if (json) {
                context.out.line(JsonReport.of(grade));
            }
            return isGreen ? Main.FINE : Main.FALLS_SHORT;
        }
    }

    private Grade withProgress(Suite suite, List<FeatureFile> files) {
        try (ProgressLine progress = new ProgressLine(context.err)) {
            return Grade.of(kata, suite.gradable(files), progress::say);
        }
    }

    private int onMistakes() {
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
                    kata,
                    (features.isEmpty() && inTheWay.isEmpty() ? suite : suite.withoutJunit()).standIn(files),
                    doing -> {});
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
