package workbook.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;
import workbook.kata.Kata;

/** A command that works on the named kata, or else on the current one. */
abstract class OnCurrentKata extends BaseCommand {
    @Parameters(
            paramLabel = "KATA",
            arity = "0..1",
            completionCandidates = KataIds.class,
            descriptionKey = "currentKataArgument")
    @Nullable
    String name;

    @Override
    public final Integer call() throws Exception {
        return call(name != null ? context.kata(name) : context.practice().current());
    }

    abstract int call(Kata kata) throws Exception;
}
