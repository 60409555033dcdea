package workbook.ui.report;

import java.nio.file.InvalidPathException;
import workbook.text.BadInput;
import workbook.text.Windows;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.StandardStream;

/** Says why a command has stopped, without a stack trace. */
public record ErrorReport(Screen screen) {
    private static final String LOST_LETTERS =
            "Windows gives Java a \"?\" for each letter that is not in the system's language, such as Korean on an English"
                    + " Windows. Start the workbook with kata.cmd, which keeps such letters. Or use a name in English letters.";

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
            screen.line("Cannot open " + path.getInput());
            screen.say(LOST_LETTERS);
        } else {
            screen.line(
                    "This system cannot use the path " + path.getInput() + " (" + path.getReason() + "). Rename it.");
        }
    }

    public void showGuessedNames() {
        screen.say("Java had to guess which file you meant, so check the names below. " + LOST_LETTERS);
    }

    public void showOutOfMemory() {
        screen.say("Java ran out of memory. Check that the input is the right one, or allow more with -Xmx.");
    }

    public void showOurFault(Throwable error) {
        screen.say("The workbook itself failed; this is not your fault. Please report it with these lines:");
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            screen.line("  " + cause + (frames.length == 0 ? "" : " in " + frames[0]));
        }
    }
}
