package workbook.cli;

import java.time.Duration;
import workbook.cli.Screen.Style;
import workbook.contract.Literal;
import workbook.contract.Panel;

/** Says what long work is doing: on a terminal in one line that changes, and elsewhere in a line now and then. */
final class Progress implements AutoCloseable {
    private static final Duration QUIET_IN_A_LOG = Duration.ofSeconds(3);

    private final Screen screen;
    private long lastSaid = System.nanoTime();
    private boolean onScreen;

    Progress(Screen screen) {
        this.screen = screen;
    }

    void say(String doing) {
        if (screen.takesCodes()) {
            close();
            // Korean takes two cells, and a line that wrapped could not be rubbed out.
            int room = doing.chars().allMatch(c -> c < 0x80) ? Panel.SCREEN - 1 : Panel.SCREEN / 2;
            screen.line(Style.FAINT, Literal.cut(Screen.plain(doing).replace('\n', ' '), room));
            onScreen = true;
        } else if (System.nanoTime() - lastSaid > QUIET_IN_A_LOG.toNanos()) {
            screen.line(doing);
            lastSaid = System.nanoTime();
        }
    }

    @Override
    public void close() {
        if (onScreen) {
            screen.takeBackLine();
            screen.writer().flush();
        }
        onScreen = false;
    }
}
