package workbook.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.kata.Kata;
import workbook.practice.Practice;
import workbook.ui.report.PracticeReport;

@Command(name = "start")
final class StartCommand extends BaseCommand {
    @Parameters(paramLabel = "KATA", arity = "0..1", completionCandidates = KataIds.class, descriptionKey = "startKata")
    @Nullable
    String name;

    @Option(names = "--test-first", negatable = true)
    @Nullable
    Boolean testFirst;

    @Option(names = "--again")
    boolean again;

    @Override
    public Integer call() {
        Practice practice = context.practice();
        Kata kata = name != null ? context.kata(name) : again ? practice.current() : practice.firstUnstarted();
        PracticeReport report = new PracticeReport(context.out, context.folder);
        if (again) {
            practice.workOn(kata)
                    .newAttempt(
                            Optional.empty(),
                            testFirst != null
                                    ? testFirst
                                    : practice.workOn(kata).isTestFirst())
                    .ifPresent(aside -> report.showPutAside(kata, aside));
        }
        boolean isNew = practice.choose(kata) || again;
        if (testFirst != null) {
            practice.workOn(kata).setTestFirst(testFirst);
        }
        report.showStart(kata, isNew, practice.workOn(kata).isTestFirst());
        return Main.FINE;
    }
}
