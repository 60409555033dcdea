package workbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import workbook.catalog.Catalog;
import workbook.code.sandbox.SpareJvms;
import workbook.ui.terminal.Screen;

/** A running "kata watch" on a thread of the tests' JVM. */
public final class Watcher implements AutoCloseable {
    private final Pipe keys = Pipe.open();
    private final FutureTask<Integer> run;
    private final BufferedReader screen;

    public Watcher(Path dir, UnaryOperator<Duration> timeAllowed, String... options) throws IOException {
        this(Workbook.CATALOG, "blocks", dir, timeAllowed, options);
    }

    public Watcher(Catalog catalog, String kata, Path dir, UnaryOperator<Duration> timeAllowed, String... options)
            throws IOException {
        Pipe output = Pipe.open();
        screen = new BufferedReader(Channels.newReader(output.source(), UTF_8));
        Screen out = new Screen(new PrintWriter(Channels.newWriter(output.sink(), UTF_8), true));
        Context context = new Context(
                Channels.newInputStream(keys.source()),
                out,
                new Screen(new PrintWriter(Writer.nullWriter())),
                catalog,
                new SpareJvms(timeAllowed));
        String[] args = Stream.concat(Stream.of("watch", kata, "--dir", dir.toString()), Stream.of(options))
                .toArray(String[]::new);
        run = new FutureTask<>(() -> Main.run(args, context));
        new Thread(run, "watcher").start();
    }

    /** Saves as an editor does. On Windows, an editor has to try again while the watcher reads the file. */
    public static void replace(Path draft, Path file) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (AccessDeniedException inUse) {
                if (tries == 200) {
                    throw inUse;
                }
                LockSupport.parkNanos(10_000_000);
            }
        }
    }

    public String readLine() throws IOException {
        return screen.readLine();
    }

    /** Reads until the watch waits for a key. */
    public Workbook.Result nextScreen() throws IOException {
        StringBuilder text = new StringBuilder();
        for (String line = readLine(); !line.startsWith("h hint"); line = readLine()) {
            text.append(line).append('\n');
        }
        return new Workbook.Result(0, text.toString(), "");
    }

    /** Waits for the next line of JSON. */
    public void gives(String verdict) throws IOException {
        assertEquals(
                verdict, JsonMapper.shared().readTree(readLine()).get("verdict").asString());
    }

    public void press(String key) throws IOException {
        keys.sink().write(UTF_8.encode(key + "\n"));
    }

    @Override
    public void close() throws IOException, ExecutionException {
        press("q");
        keys.sink().close();
        screen.close();
        try {
            run.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
