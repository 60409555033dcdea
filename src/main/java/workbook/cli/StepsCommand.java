package workbook.cli;

import picocli.CommandLine.Command;
import workbook.contract.Kata;
import workbook.scenarios.Phrases;
import workbook.view.PhraseReport;

@Command(
        name = "steps",
        description = "List the phrases for writing your own scenarios, with an example each.",
        footer = {"", "Example: kata steps pillars"})
final class StepsCommand extends OnCurrentKata {
    @Override
    int call(Kata<?> kata) {
        new PhraseReport(context.out, context.folder).show(new Phrases(kata));
        return Main.FINE;
    }
}
