package workbook.cli;

import static workbook.text.Messages.message;

import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import workbook.catalog.Catalog;
import workbook.code.sandbox.Jvms;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.Practice;
import workbook.practice.folder.FolderLink;
import workbook.practice.folder.PracticeFolder;
import workbook.text.BadInput;
import workbook.ui.report.PracticeReport;
import workbook.ui.terminal.Screen;

/** What the commands work with: the streams, the katas and the practice folder. Tests pass their own. */
final class Context {
    final InputStream in;
    final Screen out;
    final Screen err;
    final Catalog catalog;
    /** The warnings about the practice folder that have not been shown yet. */
    final Queue<String> warnings = new ArrayDeque<>();

    private final Jvms jvms;
    private @Nullable Practice practice;

    PracticeFolder folder = new PracticeFolder(PracticeFolder.usualRoot());

    Context(InputStream in, Screen out, Screen err, Catalog catalog, Jvms jvms) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.catalog = catalog;
        this.jvms = jvms;
    }

    /** With the kata folders that the learner has started. Call this only once {@code --dir} has been read. */
    List<Kata> katas() {
        return FolderLink.addAll(folder, catalog).all();
    }

    /** Takes an id, or the path of a kata folder. */
    Kata kata(String name) {
        Kata kata = FolderLink.addAll(folder, catalog).named(name);
        folder.requireApartFrom(kata);
        return kata;
    }

    void requireStarted(Kata kata) {
        if (!folder.isStarted(kata)) {
            throw new PracticeReport(out, folder).notStarted(kata);
        }
    }

    /** Does some work for each kata. A kata that has an error is left out with a warning, and stops no other. */
    <T> List<T> forEachKata(Function<Kata, T> work, Consumer<String> warn) {
        List<T> results = new ArrayList<>();
        for (Kata kata : katas()) {
            try {
                results.add(work.apply(kata));
            } catch (BadInput broken) {

                warn.accept(message("cli.kataIsLeftOut", kata.id()) + " " + broken.getMessage());
            }
        }
        return results;
    }

    Practice practice() {
        if (practice == null) {
            practice = new Practice(folder, katas(), warnings::add);
        }
        return practice;
    }

    Workshop workshop() {
        return workshop(() -> false);
    }

    Workshop workshop(BooleanSupplier abandoned) {
        return Workshop.withChild(jvms, abandoned).inPracticeFolder(folder.root());
    }

    /** With {@code --json}, standard output is kept for the JSON, and the screen moves to standard error. */
    Screen screen(boolean json) {
        return json ? err : out;
    }
}
