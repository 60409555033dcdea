package workbook.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.kata.Kata;
import workbook.practice.Practice;
import workbook.ui.report.PracticeReport;

@Command(
        name = "start",
        description = "Copy a kata's starter into your practice folder. Never overwrites.",
        footer = {"", "Example: kata start blocks"})
final class StartCommand extends BaseCommand {
    @Parameters(
            paramLabel = "KATA",
            arity = "0..1",
            completionCandidates = KataIds.class,
            description =
                    "A kata folder, or one of ${COMPLETION-CANDIDATES} (default: the first that you have not started).")
    @Nullable
    String name;

    @Option(
            names = "--test-first",
            negatable = true,
            description = "Hide our scenarios, and write your own from the rules.")
    @Nullable
    Boolean testFirst;

    @Option(names = "--again", description = "Keep a copy of all your files, and begin a new attempt.")
    boolean again;

    @Override
    public Integer call() {
        Practice practice = context.practice();
        Kata kata = name != null ? context.kata(name) : again ? practice.current() : practice.firstUnstarted();
        PracticeReport report = new PracticeReport(context.out, context.folder);
        if (again) {
            practice.newAttempt(kata, Optional.empty(), testFirst != null ? testFirst : practice.isTestFirst(kata))
                    .ifPresent(aside -> report.showPutAside(kata, aside));
        }
        boolean isNew = practice.choose(kata) || again;
        if (testFirst != null) {
            practice.setTestFirst(kata, testFirst);
        }
        report.showStart(kata, isNew, practice.isTestFirst(kata));
        return Main.FINE;
    }
}
