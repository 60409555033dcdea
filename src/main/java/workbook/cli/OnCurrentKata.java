package workbook.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbook.contract.Kata;

/** A command that works on the named kata, or else on the current one. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
abstract class OnCurrentKata implements Callable<Integer> {
    @ParentCommand
    KataCommand root;

    @Parameters(
            paramLabel = "KATA",
            arity = "0..1",
            converter = Katas.class,
            completionCandidates = Katas.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: the current one).")
    @Nullable
    Kata<?> named;

    @Override
    public final Integer call() {
        return call(named != null ? named : root.practice().current());
    }

    abstract int call(Kata<?> kata);
}
