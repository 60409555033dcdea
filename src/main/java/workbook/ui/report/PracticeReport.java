package workbook.ui.report;

import static workbook.text.Messages.message;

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
                isNew ? message("practice.started", kata.title()) : message("practice.alreadyStarted", kata.title()));
        screen.line("  " + message("practice.puzzleFile", folder.readme(kata)));
        screen.line("  "
                + (kata.hasReference()
                        ? message("practice.yourFile", folder.solution(kata))
                        : message("practice.yourFolder", folder.of(kata))));
        if (testFirst) {
            screen.line("  " + message("practice.yourRules", folder.worksheet(kata)));
        }
        screen.line("  " + message("practice.nextCommand", CommandText.suggest(folder, "")));
        Bundle.theClone().filter(clone -> isNew).ifPresent(this::showIdeSteps);
    }

    /** An IDE turns the profile on by itself, but it knows only the clone's own practice folder. */
    private void showIdeSteps(Path clone) {
        Path theirs = folder.root().toAbsolutePath().normalize();
        screen.blank();
        screen.line(message("practice.ideProject", clone));
        if (!theirs.equals(clone.resolve("practice"))) {
            screen.line(message("practice.idePracticeFolder", theirs));
        }
        screen.say(message("practice.ideProfile"));
        Bundle.inTheClone("docs/ide.md").ifPresent(page -> screen.line(message("practice.idePage", page)));
    }

    /** {@code copy} holds what the starter has replaced. */
    public void showReset(Kata kata, Optional<Path> copy) {
        screen.line(message("practice.afterReset", folder.solution(kata)));
        copy.ifPresent(kept -> screen.line(
                message("practice.keptAfterReset", kept, CommandText.suggest(folder, "undo " + kata.id()))));
    }

    /** {@code copy} holds what the restored version has replaced. */
    public void showUndo(Kata kata, Optional<Path> copy) {
        screen.line(message(
                "practice.restored",
                copy.filter(Files::isDirectory).isPresent() ? folder.of(kata) : folder.solution(kata)));
        copy.ifPresent(kept -> screen.line(message("practice.keptAfterUndo", kept)));
    }

    public void showBackToGreen(Kata kata, History.BackToGreen back) {
        int save = back.save().number();
        screen.line(
                back.copy().isEmpty()
                        ? message("practice.alreadyGreen", save)
                        : message("practice.backToGreen", folder.of(kata), save));
        back.copy()
                .ifPresent(kept -> screen.line(message(
                        "practice.keptAfterBackToGreen", kept, CommandText.suggest(folder, "undo " + kata.id()))));
    }

    public BadInput noGreenSave(Kata kata) {
        return new BadInput(
                message("practice.noGreenSave", kata.id(), CommandText.suggest(folder, "watch " + kata.id())));
    }

    public BadInput onlyAttempts(Kata kata, int last) {
        return new BadInput(message(
                "practice.onlyEarlierAttempts",
                CommandText.suggest(folder, "undo " + kata.id() + " --attempt " + last)));
    }

    public void showPutAside(Kata kata, int attempt) {
        screen.line(message("practice.attemptPutAside", attempt, new Attempts(folder, kata).files(attempt)));
        screen.line(message(
                "practice.howToRestoreAttempt",
                CommandText.suggest(folder, "undo " + kata.id() + " --attempt " + attempt)));
    }

    public void showRestored(Kata kata, int attempt) {
        screen.line(Style.BOLD, message("practice.attemptRestored", folder.of(kata), attempt));
    }

    public void showOwnStepsLeftOut(Kata kata) {
        screen.say(Style.YELLOW, message("practice.ownStepsLeftOut", folder.solution(kata)));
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
                : "\n" + message("practice.pointToUndo", CommandText.suggest(folder, "undo " + kata.id()));
        return new BadInput(message(
                "practice.notStarted",
                folder.work(kata),
                CommandText.suggest(folder, "start " + CommandText.name(kata)),
                undo));
    }

    String sentence(Notice notice) {
        if (notice instanceof Notice.Started started) {
            Kata kata = started.kata();
            return kata.isWarmUp()
                    ? message(
                            "practice.startedWarmUp",
                            kata.title(),
                            started.following().id(),
                            folder.readme(kata))
                    : message("practice.startedWithPuzzle", kata.title(), folder.readme(kata));
        }
        if (notice instanceof Notice.AnotherWatcher) {
            return message("practice.anotherWatcher", folder.root());
        }
        if (notice instanceof Notice.OnlyOneLeft left) {
            return message("practice.onlyOneLeft", left.kata().id());
        }
        if (notice instanceof Notice.NotRecorded unwritable) {
            return message("practice.savesNotRecorded", unwritable.cause());
        }
        if (notice instanceof Notice.CaseSaved saved) {
            return message("check.savedAs", saved.file());
        }
        return notice instanceof Notice.NotStarted refused
                ? refused.problem().getMessage()
                : message("practice.allPassed");
    }
}
