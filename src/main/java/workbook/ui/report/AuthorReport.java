package workbook.ui.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import workbook.catalog.author.Verification;
import workbook.practice.folder.PracticeFolder;
import workbook.text.Prose;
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
                        + (problems == 0 ? "sound" : "unsound, " + Prose.count(problems, "problem")));
        verification.items().stream()
                .sorted(Comparator.comparing(Verification.Item::state))
                .forEach(item -> {
                    switch (item.state()) {
                        case SOUND -> screen.sayIndented(Style.GREEN, "  ok    ", item.message());
                        case NOTE -> screen.sayIndented(Style.FAINT, "  note  ", item.message());
                        case UNSOUND -> screen.sayIndented(Style.RED, "  FIX   ", item.message());
                    }
                });
    }

    public void showDraft(List<Path> files, Verification verification) {
        screen.line(Style.BOLD, "Drafted a kata:");
        files.forEach(file -> screen.line("  " + file));
        screen.blank();
        show(verification);
        screen.blank();
        String name = CommandText.name(verification.kata());
        screen.say("State the puzzle in the README, in your own words, and correct the limits.");
        screen.line("After each change: " + CommandText.suggest(folder, "verify " + name));
        screen.line("To practise it:    " + CommandText.suggest(folder, "start " + name));
    }
}
