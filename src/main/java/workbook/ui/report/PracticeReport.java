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
                isNew ? message("report.started", kata.title()) : message("report.isAlreadyStarted", kata.title()));
        screen.line("  " + message("report.puzzle", folder.readme(kata)));
        screen.line("  " + message("report.yourFile", folder.solution(kata)));
        if (testFirst) {
            screen.line("  " + message("report.yourRules", folder.worksheet(kata)));
        }
        screen.line("  " + message("report.next", CommandText.suggest(folder, "")));
        Bundle.theClone().filter(clone -> isNew).ifPresent(this::showIdeSteps);
    }

    /** An IDE turns the profile on by itself, but it knows only the clone's own practice folder. */
    private void showIdeSteps(Path clone) {
        Path theirs = folder.root().toAbsolutePath().normalize();
        screen.blank();
        screen.line(message("report.inIde", clone));
        if (!theirs.equals(clone.resolve("practice"))) {
            screen.line(message("report.inItsPomXml", theirs));
        }
        screen.say(message("report.ifIdeMarksNoErrors"));
        Bundle.inTheClone("docs/ide.md").ifPresent(page -> screen.line(message("report.forMore", page)));
    }

    /** {@code copy} holds what the starter has replaced. */
    public void showReset(Kata kata, Optional<Path> copy) {
        screen.line(message("report.isStarterAgain", folder.solution(kata)));
        copy.ifPresent(kept -> screen.line(
                message("report.yourVersionIsKept", kept, CommandText.suggest(folder, "undo " + kata.id()))));
    }

    /** {@code copy} holds what the restored version has replaced. */
    public void showUndo(Kata kata, Optional<Path> copy) {
        screen.line(message(
                "report.restored",
                copy.filter(Files::isDirectory).isPresent() ? folder.of(kata) : folder.solution(kata)));
        copy.ifPresent(kept -> screen.line(message("report.whatItReplacedIsKept", kept)));
    }

    public void showBackToGreen(Kata kata, History.BackToGreen back) {
        int save = back.save().number();
        screen.line(
                back.copy().isEmpty()
                        ? message("report.yourFilesAreAlready", save)
                        : message("report.isBackAtSave", folder.of(kata), save));
        back.copy()
                .ifPresent(kept -> screen.line(message(
                        "report.whatItReplacedIsKeptInToBring",
                        kept,
                        CommandText.suggest(folder, "undo " + kata.id()))));
    }

    public BadInput noGreenSave(Kata kata) {
        return new BadInput(
                message("report.noSaveOfThisAttempt", kata.id(), CommandText.suggest(folder, "watch " + kata.id())));
    }

    public BadInput onlyAttempts(Kata kata, int last) {
        return new BadInput(message(
                "report.thereIsNothingToUndo",
                CommandText.suggest(folder, "undo " + kata.id() + " --attempt " + last)));
    }

    public void showPutAside(Kata kata, int attempt) {
        screen.line(message("report.attemptIsKeptWholeIn", attempt, new Attempts(folder, kata).files(attempt)));
        screen.line(message(
                "report.toBringItBack", CommandText.suggest(folder, "undo " + kata.id() + " --attempt " + attempt)));
    }

    public void showRestored(Kata kata, int attempt) {
        screen.line(Style.BOLD, message("report.hasFilesOfAttemptAgain", folder.of(kata), attempt));
    }

    public void showOwnStepsLeftOut(Kata kata) {
        screen.say(Style.YELLOW, message("report.scenariosWithYourOwnSteps", folder.solution(kata)));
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
                : "\n" + message("report.forLastVersionThatWasKept", CommandText.suggest(folder, "undo " + kata.id()));
        return new BadInput(message(
                "report.thereIsNoForStarter",
                folder.solution(kata),
                CommandText.suggest(folder, "start " + CommandText.name(kata)),
                undo));
    }

    String sentence(Notice notice) {
        if (notice instanceof Notice.Started started) {
            Kata kata = started.kata();
            return kata.isWarmUp()
                    ? message(
                            "report.startedOptionalWarmUp",
                            kata.title(),
                            started.following().id(),
                            folder.readme(kata))
                    : message("report.startedPuzzleIsIn", kata.title(), folder.readme(kata));
        }
        if (notice instanceof Notice.AnotherWatcher) {
            return message("report.anotherWatcherHasOpen", folder.root());
        }
        if (notice instanceof Notice.OnlyOneLeft left) {
            return message("report.onlyIsLeftToPass", left.kata().id());
        }
        if (notice instanceof Notice.NotRecorded unwritable) {
            return message("report.yourSavesAreNotRecorded", unwritable.cause());
        }
        if (notice instanceof Notice.CaseSaved saved) {
            return message("report.savedAs", saved.file());
        }
        return notice instanceof Notice.NotStarted refused
                ? refused.problem().getMessage()
                : message("report.everyKataIsPassed");
    }
}
