package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.NotCalled;
import workbook.code.sandbox.ObjectCalls;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.text.BadInput;
import workbook.text.Folder;
import workbook.ui.terminal.Screen;

/** Calls the learner's file for {@code mine} in JShell. It compiles the file again whenever that has been saved. */
final class PracticeFileSolver extends Solver implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofSeconds(10);

    private final Kata kata;
    private final PracticeFolder practice;
    private final Path file;
    private final Screen screen;
    private final Workshop workshop = Workshop.withChild();
    private @Nullable Submission compiled;
    private List<Long> compiledFrom = List.of();

    PracticeFileSolver(Kata kata, PracticeFolder practice, Screen screen) {
        this.kata = kata;
        this.practice = practice;
        this.file = practice.solution(kata);
        this.screen = screen;
        workshop.inPracticeFolder(practice.root());
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        if (Arrays.asList(arguments).contains(null)) {
            throw new BadInput(message("jshell.nullArray", method.getName()));
        }
        Solver solver = current().solver(LIMIT);
        try {
            return solver.call(method, arguments);
        } catch (Fault fault) {
            throw new Failed(fault);
        } catch (NotCalled missing) {
            throw new BadInput(missing.getMessage() + ".");
        } finally {
            solver.takeLastCall().ifPresent(call -> screen.line(call.printed()));
        }
    }

    void reload() {
        compile();
    }

    @Override
    public void close() {
        workshop.close();
    }

    @Override
    public String toString() {
        return message("jshell.mineAsText", file);
    }

    /** Calls any method of the learner's class, on the object of the last call. */
    @Nullable
    Object callByName(String name, Object[] arguments) {
        return explaining(() -> objectCalls().call(name, arguments));
    }

    Map<String, @Nullable Object> fields() {
        return explaining(() -> objectCalls().fields());
    }

    Workshop workshop() {
        return workshop;
    }

    /** Runs the work, and turns a {@link Fault} into an exception that JShell prints well. */
    static <T extends @Nullable Object> T explaining(Supplier<T> work) {
        try {
            return work.get();
        } catch (Fault fault) {
            throw new Failed(fault);
        }
    }

    private ObjectCalls objectCalls() {
        return new ObjectCalls(current(), LIMIT, screen::line);
    }

    private Submission current() {
        return compiled != null && compiledFrom.equals(version()) ? compiled : compile();
    }

    private Submission compile() {
        compiled = null;
        if (practice.start(kata)) {
            screen.line(message("jshell.starterCopied", file));
        }
        try {
            compiledFrom = version();
            compiled = workshop.submit(file, kata.solution());
            return compiled;
        } catch (Fault fault) {
            throw new Failed(fault);
        }
    }

    private List<Long> version() {
        return Folder.withEnding(practice.of(kata), ".java").stream()
                .flatMap(java ->
                        Stream.of(java.toFile().lastModified(), java.toFile().length()))
                .toList();
    }

    /** JShell prints an exception's message as it is, and then its stack, so this one has none. */
    private static final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failed(Fault fault) {
            super(Screen.plain(fault.sentence() + "\n" + fault.excerpt()).strip(), null, false, false);
        }
    }
}
