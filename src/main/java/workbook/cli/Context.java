package workbook.cli;

import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import workbook.catalog.Catalog;
import workbook.practice.Practice;
import workbook.practice.PracticeFolder;
import workbook.solution.Workshop;
import workbook.view.Screen;

/** What the commands work with: the streams, the katas and the practice folder. Tests pass their own. */
final class Context {
    final InputStream in;
    final Screen out;
    final Screen err;
    final Catalog catalog;
    /** The warnings about the practice folder that have not been shown yet. */
    final Queue<String> warnings = new ArrayDeque<>();

    private final UnaryOperator<Duration> timeAllowed;
    private @Nullable Practice practice;

    PracticeFolder folder = new PracticeFolder(PracticeFolder.usualRoot());

    Context(InputStream in, Screen out, Screen err, Catalog catalog, UnaryOperator<Duration> timeAllowed) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.catalog = catalog;
        this.timeAllowed = timeAllowed;
    }

    Practice practice() {
        if (practice == null) {
            practice = new Practice(folder, catalog.all(), warnings::add);
        }
        return practice;
    }

    Workshop workshop() {
        return workshop(() -> false);
    }

    Workshop workshop(BooleanSupplier abandoned) {
        return Workshop.withChild(abandoned, timeAllowed).inPracticeFolder(folder.root());
    }

    /** With {@code --json}, standard output is kept for the JSON, and the screen moves to standard error. */
    Screen screen(boolean json) {
        return json ? err : out;
    }
}
