package workbook.cli;

import picocli.CommandLine.Parameters;
import workbook.kata.Kata;

/** A command whose first argument must name a kata. */
@SuppressWarnings("NullAway.Init") // picocli fills in the field
abstract class OnNamedKata extends BaseCommand {
    @Parameters(index = "0", paramLabel = "KATA", completionCandidates = KataIds.class, descriptionKey = "kataArgument")
    String name;

    Kata kata;

    @Override
    public final Integer call() {
        kata = context.kata(name);
        return run();
    }

    abstract int run();
}
