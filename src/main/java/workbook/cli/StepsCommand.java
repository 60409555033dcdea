package workbook.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.LearnersWork;
import workbook.scenarios.Cucumber;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.OwnPhrases;
import workbook.scenarios.Phrases;
import workbook.scenarios.own.Suites;
import workbook.ui.report.PhraseReport;

@Command(name = "steps")
final class StepsCommand extends OnCurrentKata {
    @Option(names = "--snippets")
    boolean snippets;

    @Override
    int call(Kata kata) {
        PhraseReport report = new PhraseReport(context.out, context.folder);
        if (snippets) {
            try (Workshop workshop = context.workshop()) {
                LearnersWork work = context.practice().workOn(kata);
                List<FeatureFile> files =
                        kata.hasReference() ? work.features() : work.withOurs(work.features(), Optional.empty());
                OwnPhrases theirs = new Suites(workshop)
                        .forReference(kata, context.folder.solution(kata))
                        .phrases(files);
                report.showSnippets(kata, files, Cucumber.snippets(kata, files, theirs), context.err);
            }
        } else {
            report.show(new Phrases(kata));
        }
        return Main.FINE;
    }
}
