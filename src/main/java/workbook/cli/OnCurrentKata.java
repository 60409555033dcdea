package workbook.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;
import workbook.contract.Kata;

/** A command that works on the named kata, or else on the current one. */
abstract class OnCurrentKata extends BaseCommand {
    @Parameters(
            paramLabel = "KATA",
            arity = "0..1",
            converter = KataArgument.class,
            completionCandidates = KataArgument.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: the current one).")
    @Nullable
    Kata<?> named;

    @Override
    public final Integer call() throws Exception {
        return call(named != null ? named : context.practice().current());
    }

    abstract int call(Kata<?> kata) throws Exception;
}
