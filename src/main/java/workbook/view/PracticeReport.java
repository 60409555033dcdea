package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.util.Optional;
import org.apiguardian.api.API;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.practice.History;
import workbook.practice.Notice;
import workbook.practice.PracticeFolder;
import workbook.view.Screen.Style;

/** Says what has happened in the practice folder. */
@API(status = INTERNAL)
public record PracticeReport(Screen screen, PracticeFolder folder) {
    /** {@code isNew} says that the starter was copied just now. */
    public void showStart(Kata<?> kata, boolean isNew, boolean testFirst) {
        screen.line(
                Style.BOLD,
                isNew
                        ? "Started " + kata.title() + "."
                        : kata.title() + " is already started; your file is left as it is.");
        screen.line("  The puzzle: " + folder.readme(kata));
        screen.line("  Your file:  " + folder.solution(kata));
        if (testFirst) {
            screen.line("  Your rules: " + folder.worksheet(kata));
        }
        screen.line("  Next:       " + CommandText.suggest(folder, ""));
    }

    /** {@code copy} holds what the starter has replaced. */
    public void showReset(Kata<?> kata, Optional<Path> copy) {
        screen.line(folder.solution(kata) + " is the starter again.");
        copy.ifPresent(kept -> screen.line("Your version is kept in " + kept + "\nTo bring it back: "
                + CommandText.suggest(folder, "undo " + kata.id())));
    }

    /** {@code copy} holds what the restored version has replaced. */
    public void showUndo(Kata<?> kata, Optional<Path> copy) {
        screen.line("Restored " + folder.solution(kata));
        copy.ifPresent(kept ->
                screen.line("What it replaced is kept in " + kept + "\nUndo again to go round all the versions."));
    }

    public void showStarted(Notice.Started started) {
        screen.line(Style.BOLD, sentence(started));
        screen.blank();
    }

    public void showAllPassed() {
        screen.line(sentence(new Notice.AllPassed()));
    }

    public BadInput notStarted(Kata<?> kata) {
        String undo = new History(folder, kata).isEmpty()
                ? ""
                : "\nFor the version last put aside: " + CommandText.suggest(folder, "undo " + kata.id());
        return new BadInput("There is no " + folder.solution(kata) + "\nFor the starter: "
                + CommandText.suggest(folder, "start " + kata.id()) + undo);
    }

    String sentence(Notice notice) {
        if (notice instanceof Notice.Started started) {
            Kata<?> kata = started.kata();
            return "Started " + kata.title()
                    + (kata.isWarmUp()
                            ? ", an optional warm-up for " + started.following().id()
                            : "") + ". The puzzle is in " + folder.readme(kata);
        }
        if (notice instanceof Notice.AnotherWatcher) {
            return "Another watcher has " + folder.root() + " open. That is safe, but one will do.";
        }
        if (notice instanceof Notice.OnlyOneLeft left) {
            return "Only " + left.kata().id() + " is left to pass.";
        }
        if (notice instanceof Notice.CaseSaved saved) {
            return "Saved as " + saved.file();
        }
        return notice instanceof Notice.NotStarted refused ? refused.problem().getMessage() : "Every kata is passed.";
    }
}
