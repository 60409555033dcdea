package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;
import workbook.practice.PracticeFolder;
import workbook.scenarios.Phrases;
import workbook.view.Screen.Style;

/** Lists the phrases of a kata's steps, with an example each. */
@API(status = INTERNAL)
public record PhraseReport(Screen screen, PracticeFolder folder) {
    public void show(Phrases phrases) {
        for (Phrases.Phrase phrase : phrases.all()) {
            screen.line(Style.BOLD, phrase.keyword() + " " + phrase.pattern());
            // A phrase without a blank to fill in is its own example.
            if (phrase.pattern().contains("{") || !phrase.example().attachment().isEmpty()) {
                screen.line(("  " + phrase.keyword() + " " + phrase.example().words()).indent(2));
                screen.line(phrase.example().fenced().indent(6));
            }
        }
        screen.blank();
        screen.line("Your features go in " + folder.of(phrases.kata()).resolve("NAME.feature"));
    }
}
