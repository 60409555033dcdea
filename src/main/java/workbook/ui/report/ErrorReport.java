package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.InvalidPathException;
import workbook.text.BadInput;
import workbook.text.Windows;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.StandardStream;

/** Says why a command has stopped, without a stack trace. */
public record ErrorReport(Screen screen) {

    /** A script gets each line of the message whole, to search or to log. */
    public void show(BadInput bad) {
        if (StandardStream.ERROR.isAttached()) {
            screen.say(bad.getMessage());
        } else {
            screen.line(bad.getMessage());
        }
    }

    public void show(InvalidPathException path) {
        if (Windows.IS_THIS_SYSTEM && path.getInput().contains("?")) {
            screen.line(message("cli.cannotOpen", path.getInput()));
            screen.say(message("cli.lostLetters"));
        } else {
            screen.line(message("cli.invalidPath", path.getInput(), path.getReason()));
        }
    }

    public void showGuessedNames() {
        screen.say(message("cli.guessedFileNames") + " " + message("cli.lostLetters"));
    }

    public void showOutOfMemory() {
        screen.say(message("cli.outOfMemory"));
    }

    public void showOurFault(Throwable error) {
        screen.say(message("cli.ourFault"));
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            screen.line("  " + cause + (frames.length == 0 ? "" : " " + message("cli.inFrame", frames[0])));
        }
    }
}
