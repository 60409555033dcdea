package workbook.ui.terminal;

import static workbook.text.Messages.message;

import java.time.Duration;
import workbook.text.TextWidth;
import workbook.ui.terminal.Screen.Style;

/** Says what long work is doing: on a terminal in one line that changes, and elsewhere in a line now and then. */
public final class ProgressLine implements AutoCloseable {
    private static final Duration QUIET_IN_A_LOG = Duration.ofSeconds(3);

    private final Screen screen;
    private long lastSaid = System.nanoTime();
    private String onScreen = "";

    public ProgressLine(Screen screen) {
        this.screen = screen;
    }

    public void checking(String doing) {
        say(message("check.checking", doing));
    }

    public void say(String doing) {
        if (screen.takesCodes()) {
            close();
            onScreen = TextWidth.cut(Screen.plain(doing).replace('\n', ' '), screen.width() - 1);
            screen.line(Style.FAINT, onScreen);
        } else if (System.nanoTime() - lastSaid > QUIET_IN_A_LOG.toNanos()) {
            screen.line(doing);
            lastSaid = System.nanoTime();
        }
    }

    /** Rubs the line out. It may be used again afterwards. */
    @Override
    public void close() {
        if (!onScreen.isEmpty()) {
            screen.takeBack(onScreen);
        }
        onScreen = "";
    }
}
