package workbook.cli;

import picocli.CommandLine.Command;
import workbook.contract.Kata;
import workbook.scenarios.Phrases;

@Command(
        name = "steps",
        description = "List the phrases for writing your own scenarios, with an example each.",
        footer = {"", "Example: kata steps pillars"})
final class StepsCommand extends OnCurrentKata {
    @Override
    int call(Kata<?> kata) {
        for (Phrases.Phrase phrase : new Phrases(kata).all()) {
            root.out.line(Screen.Style.BOLD, phrase.keyword() + " " + phrase.pattern());
            // A phrase without a blank to fill in is its own example.
            if (phrase.pattern().contains("{") || !phrase.example().attachment().isEmpty()) {
                root.out.line(("  " + phrase.keyword() + " " + phrase.example().words()).indent(2));
                root.out.line(phrase.example().fenced().indent(6));
            }
        }
        root.out.blank();
        root.out.line("Your features go in " + root.practice().folder().of(kata).resolve("NAME.feature"));
        return Main.FINE;
    }
}
