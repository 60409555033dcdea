package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import workbook.catalog.author.Verification;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.text.Messages;
import workbook.text.TextWidth;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** What the author of a kata folder is told. */
public record AuthorReport(Screen screen, PracticeFolder folder) {

    public void show(Verification verification) {
        long problems = verification.problems();
        screen.line(
                Style.BOLD,
                verification
                                .kata()
                                .files()
                                .folder()
                                .map(Path::toString)
                                .orElse(verification.kata().id()) + ": "
                        + (problems == 0
                                ? message("catalog.sound")
                                : message("catalog.unsound", Messages.count(problems, "problem"))));
        verification.items().stream()
                .sorted(Comparator.comparing(Verification.Item::state))
                .forEach(item -> {
                    switch (item.state()) {
                        case SOUND ->
                            screen.sayIndented(Style.GREEN, label(message("catalog.labelOk")), item.message());
                        case NOTE ->
                            screen.sayIndented(Style.FAINT, label(message("catalog.labelNote")), item.message());
                        case UNSOUND ->
                            screen.sayIndented(Style.RED, label(message("catalog.labelFix")), item.message());
                    }
                });
    }

    public void showWithoutReference(Path readme, Kata kata) {
        screen.line(Style.BOLD, message("catalog.madeWithoutReference"));
        screen.say(message("catalog.whereThePuzzleGoes", readme));
        screen.line(message("catalog.toPractiseIt", CommandText.suggest(folder, "start " + CommandText.name(kata))));
    }

    public void showDraft(List<Path> files, Verification verification) {
        screen.line(Style.BOLD, message("catalog.draftedKata"));
        files.forEach(file -> screen.line("  " + file));
        screen.blank();
        show(verification);
        screen.blank();
        String name = CommandText.name(verification.kata());
        screen.say(message("catalog.afterDraft"));
        screen.line(message("catalog.afterEachChange", CommandText.suggest(folder, "verify " + name)));
        screen.line(message("catalog.toPractiseIt", CommandText.suggest(folder, "start " + name)));
    }

    private static String label(String word) {
        return "  " + TextWidth.padded(word, 6);
    }
}
