package workbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Scanner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.input.Bundle;
import workbook.solution.Workshop;

@Command(
        name = "solution",
        description = "Print the reference solver. Asks first, until you have passed the kata.",
        footer = {"", "Example: kata solution blocks --yes"})
final class SolutionCommand extends OnCurrentKata {
    @Option(names = "--yes", description = "Do not ask.")
    boolean yes;

    @Override
    int call(Kata<?> kata) {
        if (yes || isPassed(kata) || confirms(kata)) {
            root.out.line(Bundle.reference(kata));
        }
        return Main.FINE;
    }

    private boolean isPassed(Kata<?> kata) {
        try (Workshop workshop = Workshop.withChild()) {
            return root.practice().isPassed(kata, workshop);
        }
    }

    private boolean confirms(Kata<?> kata) {
        root.err.line("You have not passed " + kata.id() + " yet. Show the whole solution all the same? [y/N]");
        Scanner typed = new Scanner(root.in, UTF_8);
        if (!typed.hasNextLine()) {
            throw new BadInput("No answer came. To see it without the question, add --yes.");
        }
        boolean agreed = typed.nextLine().strip().matches("(?i)y|yes");
        if (!agreed) {
            root.err.line("Not shown. For a nudge instead: " + root.suggest("hint " + kata.id()));
        }
        return agreed;
    }
}
