package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.OwnPhrases;
import workbook.scenarios.Run;
import workbook.scenarios.own.Suite;
import workbook.scenarios.own.Suites;
import workbook.text.BadInput;
import workbook.ui.report.JsonReport;
import workbook.ui.report.NextStepReport;
import workbook.ui.report.PracticeReport;
import workbook.ui.report.RunReport;

@Command(name = "test")
final class TestCommand extends OnNamedKata {

    @Parameters(index = "1..*", paramLabel = "FEATURE", descriptionKey = "testFeature")
    List<String> features = new ArrayList<>();

    @Option(names = "--solution", paramLabel = "FILE")
    @Nullable
    Path solution;

    @Option(names = "--reference")
    boolean reference;

    @Option(names = "--json")
    boolean json;

    @Override
    int run() {
        if (reference && solution != null) {
            throw new BadInput(message("cli.solutionOrReference"));
        }
        if (reference || solution != null) {
            kata.requireReference();
        }
        Run run;
        try (Workshop workshop = context.workshop()) {
            run = (reference ? onReference(workshop) : onFile(workshop)).requireValid();
        }
        // Without a reference, only the learner's tests can say that anything works.
        boolean hasNoTest = !kata.hasReference() && run.verdict() == Verdict.SKIPPED;
        boolean green = run.firstFailure().isEmpty() && !hasNoTest;
        RunReport report = new RunReport(context.screen(json));
        report.show(run);
        if (hasNoTest) {
            new NextStepReport(context.screen(json), context.folder)
                    .showTaskOnce(new NextStep.WriteTest(run, Optional.empty()));
        }
        if (json) {
            context.out.line(JsonReport.of(run));
        } else if (green && kata.hasReference() && !reference && solution == null && features.isEmpty()) {
            report.pointToPractice(context.folder);
        }
        return green ? Main.FINE : Main.FALLS_SHORT;
    }

    private Run onReference(Workshop workshop) {
        List<FeatureFile> files = files(workshop);
        return practiceSuite(workshop).withoutJunit().standIn(files).onReference();
    }

    private Run onFile(Workshop workshop) {
        if (solution != null) {
            return onOtherFile(solution, workshop);
        }
        List<FeatureFile> named = FeatureFile.named(features, kata);
        context.requireStarted(kata);
        context.practice().choose(kata);
        return features.isEmpty()
                ? new NextStepFinder(context.practice(), workshop).run(kata)
                : new Suites(workshop)
                        .of(kata, context.folder.solution(kata))
                        .withoutJunit()
                        .run(named);
    }

    /** The learner's own steps name their own class, so they cannot run on a file from elsewhere. */
    private Run onOtherFile(Path file, Workshop workshop) {
        List<FeatureFile> files = files(workshop);
        if (!workshop.isInPracticeFolder(file)) {
            OwnPhrases theirs = practiceSuite(workshop).phrases(files);
            if (!theirs.steps().isEmpty()) {
                new PracticeReport(context.err, context.folder).showOwnStepsLeftOut(kata);
                files = FeatureFile.keeping(files, scenario -> !theirs.usedBy(scenario));
            }
        }
        Suite suite = new Suites(workshop).of(kata, file);
        return (features.isEmpty() ? suite : suite.withoutJunit()).run(files);
    }

    private List<FeatureFile> files(Workshop workshop) {
        return features.isEmpty()
                ? new NextStepFinder(context.practice(), workshop)
                        .featuresWithoutSolution(
                                kata, context.practice().workOn(kata).features())
                : FeatureFile.named(features, kata);
    }

    private Suite practiceSuite(Workshop workshop) {
        return new Suites(workshop).forReference(kata, context.folder.solution(kata));
    }
}
