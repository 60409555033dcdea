package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Phrases;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Lists the phrases of a kata's steps, with an example each. */
public record PhraseReport(Screen screen, PracticeFolder folder) {
    public void show(Phrases phrases) {
        if (!phrases.kata().hasReference()) {
            screen.say(message(
                    "scenarios.everyStepIsYours",
                    CommandText.suggest(folder, "steps " + phrases.kata().id() + " --snippets")));
        }
        for (Phrases.Phrase phrase : phrases.all()) {
            screen.line(Style.BOLD, phrase.keyword() + " " + phrase.pattern());
            // A phrase without a blank to fill in is its own example.
            if (!phrase.pattern().equals(phrase.example().words())
                    || !phrase.example().attachment().isEmpty()) {
                screen.line(("  " + phrase.keyword() + " " + phrase.example().words()).indent(2));
                screen.line(phrase.example().fenced().indent(6));
            }
        }
        screen.blank();
        screen.line(
                message("scenarios.whereFeaturesGo", folder.of(phrases.kata()).resolve("NAME.feature")));
    }

    /** Prints Cucumber's snippets as a class that compiles. {@code sentences} is kept apart, so that the class can go to a file. */
    public void showSnippets(Kata kata, List<FeatureFile> features, List<String> snippets, Screen sentences) {
        if (snippets.isEmpty()) {
            sentences.say(message("scenarios.noSnippets", folder.of(kata)));
            return;
        }
        sentences.say(message("scenarios.whereSnippetsGo", folder.of(kata).resolve("MySteps.java")));
        sentences.blank();
        screen.line("""
                package %s;

                import static org.junit.jupiter.api.Assertions.*;

                %s

                public class MySteps {
                %s}
                """.formatted(
                kata.files().packageName(),
                Stream.concat(Stream.of("en"), features.stream().map(FeatureFile::language))
                        .distinct()
                        .map(language -> "import io.cucumber.java."
                                + language.replace('-', '_').toLowerCase(Locale.ROOT) + ".*;")
                        .collect(Collectors.joining("\n")),
                snippets.stream().map(snippet -> snippet.strip().indent(4)).collect(Collectors.joining("\n"))));
    }
}
