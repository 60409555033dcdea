package workbook.ui.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import workbook.kata.Kata;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.History;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.watch.Notice;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Says what has happened in the practice folder. */
public record PracticeReport(Screen screen, PracticeFolder folder) {
    /** {@code isNew} says that the starter was copied just now. */
    public void showStart(Kata kata, boolean isNew, boolean testFirst) {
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
        Bundle.theClone().filter(clone -> isNew).ifPresent(this::showIdeSteps);
    }

    /** An IDE turns the profile on by itself, but it knows only the clone's own practice folder. */
    private void showIdeSteps(Path clone) {
        Path theirs = folder.root().toAbsolutePath().normalize();
        screen.blank();
        screen.line("In an IDE, open this folder as a Maven project: " + clone);
        if (!theirs.equals(clone.resolve("practice"))) {
            screen.line("In its pom.xml, set practice.dir to " + theirs);
        }
        screen.say(
                "If the IDE marks no errors in your file, reload the project, and check that the Maven profile \"practice\" is on. In IntelliJ, that is \"practice-in-intellij\".");
        Bundle.inTheClone("docs/ide.md").ifPresent(page -> screen.line("For more, read " + page));
    }

    /** {@code copy} holds what the starter has replaced. */
    public void showReset(Kata kata, Optional<Path> copy) {
        screen.line(folder.solution(kata) + " is the starter again.");
        copy.ifPresent(kept -> screen.line("Your version is kept in " + kept + "\nTo bring it back: "
                + CommandText.suggest(folder, "undo " + kata.id())));
    }

    /** {@code copy} holds what the restored version has replaced. */
    public void showUndo(Kata kata, Optional<Path> copy) {
        screen.line(
                "Restored " + (copy.filter(Files::isDirectory).isPresent() ? folder.of(kata) : folder.solution(kata)));
        copy.ifPresent(kept -> screen.line("What it replaced is kept in " + kept
                + "\nEach further undo brings back another version. That one comes last."));
    }

    public void showBackToGreen(Kata kata, History.BackToGreen back) {
        String save = "save " + back.save().number() + ", the last green one";
        screen.line(
                back.copy().isEmpty()
                        ? "Your files are already as in " + save + "."
                        : folder.of(kata) + " is back at " + save + ".");
        back.copy()
                .ifPresent(kept -> screen.line("What it replaced is kept in " + kept + "\nTo bring that back: "
                        + CommandText.suggest(folder, "undo " + kata.id())));
    }

    public BadInput noGreenSave(Kata kata) {
        return new BadInput(
                "No save of this attempt at " + kata.id() + " was green, so nothing is changed.\nTo record your saves: "
                        + CommandText.suggest(folder, "watch " + kata.id()));
    }

    public BadInput onlyAttempts(Kata kata, int last) {
        return new BadInput("There is nothing to undo in this attempt.\nFor the one before: "
                + CommandText.suggest(folder, "undo " + kata.id() + " --attempt " + last));
    }

    public void showPutAside(Kata kata, int attempt) {
        screen.line("Attempt " + attempt + " is kept whole in " + new Attempts(folder, kata).files(attempt));
        screen.line("To bring it back: " + CommandText.suggest(folder, "undo " + kata.id() + " --attempt " + attempt));
    }

    public void showRestored(Kata kata, int attempt) {
        screen.line(Style.BOLD, folder.of(kata) + " has the files of attempt " + attempt + " again.");
    }

    public void showOwnStepsLeftOut(Kata kata) {
        screen.say(
                Style.YELLOW,
                "The scenarios with your own steps are left out, because those run only on " + folder.solution(kata));
    }

    public void showStarted(Notice.Started started) {
        screen.line(Style.BOLD, sentence(started));
        screen.blank();
    }

    public void showAllPassed() {
        screen.line(sentence(new Notice.AllPassed()));
    }

    public BadInput notStarted(Kata kata) {
        String undo = new History(folder, kata).isEmpty()
                ? ""
                : "\nFor the last version that was kept: " + CommandText.suggest(folder, "undo " + kata.id());
        return new BadInput("There is no " + folder.solution(kata) + "\nFor the starter: "
                + CommandText.suggest(folder, "start " + CommandText.name(kata)) + undo);
    }

    String sentence(Notice notice) {
        if (notice instanceof Notice.Started started) {
            Kata kata = started.kata();
            return "Started " + kata.title()
                    + (kata.isWarmUp()
                            ? ", an optional warm-up for " + started.following().id()
                            : "") + ". The puzzle is in " + folder.readme(kata);
        }
        if (notice instanceof Notice.AnotherWatcher) {
            return "Another watcher has " + folder.root() + " open. That is safe, but you need only one.";
        }
        if (notice instanceof Notice.OnlyOneLeft left) {
            return "Only " + left.kata().id() + " is left to pass.";
        }
        if (notice instanceof Notice.NotRecorded unwritable) {
            return "Your saves are not recorded (" + unwritable.cause() + "), so the log will lack them.";
        }
        if (notice instanceof Notice.CaseSaved saved) {
            return "Saved as " + saved.file();
        }
        return notice instanceof Notice.NotStarted refused ? refused.problem().getMessage() : "Every kata is passed.";
    }
}
