package workbook.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbook.contract.Kata;
import workbook.practice.PracticeFolder;

@Command(
        name = "start",
        description = "Copy a kata's starter into your practice folder. Never overwrites.",
        footer = {"", "Example: kata start blocks"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class StartCommand implements Callable<Integer> {
    @ParentCommand
    KataCommand root;

    @Parameters(
            paramLabel = "KATA",
            arity = "0..1",
            converter = Katas.class,
            completionCandidates = Katas.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: the first that you have not started).")
    @Nullable
    Kata<?> named;

    @Option(
            names = "--test-first",
            negatable = true,
            description = "Hide our scenarios, and write your own from the rules.")
    @Nullable
    Boolean testFirst;

    @Override
    public Integer call() {
        PracticeFolder practice = root.practice().folder();
        Kata<?> kata = named != null
                ? named
                : Katas.ALL.stream()
                        .filter(each -> !practice.isStarted(each))
                        .findFirst()
                        .orElse(Katas.ALL.get(0));
        root.out.line(
                Screen.Style.BOLD,
                root.practice().choose(kata)
                        ? "Started " + kata.title() + "."
                        : kata.title() + " is already started; your file is left as it is.");
        if (testFirst != null) {
            root.practice().setTestFirst(kata, testFirst);
        }
        root.out.line("  The puzzle: " + practice.readme(kata));
        root.out.line("  Your file:  " + practice.solution(kata));
        if (root.practice().isTestFirst(kata)) {
            root.out.line("  Your rules: " + practice.worksheet(kata));
        }
        root.out.line("  Next:       " + root.suggest(""));
        return Main.FINE;
    }
}
