package workbook.code.sandbox;

import workbook.code.source.Declaration;
import workbook.code.Fault;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFileReader;
import workbook.code.source.Javac;
import workbook.code.source.Source;
import workbook.code.source.TestCode;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;

/**
 * Compiles and runs the code that defines a puzzle: its trusted solutions, its generator, its steps and its known
 * mistakes. They share one child JVM, apart from the learner's. Any thread may use this.
 */
public final class KataCode implements AutoCloseable {
    private final UnaryOperator<Duration> timeAllowed;
    private final List<Path> classPath = Bundle.withLibraries(Bundle.locationAsGiven());
    private final ChildKeeper child = new ChildKeeper(false, () -> false, () -> new Child.Launch(classPath, false));
    private @Nullable Javac javac;

    /** A compiled file that uses our libraries, and the class of it that a job starts from. */
    public static final class Helper {
        private final List<Source> sources;
        private final Program program;

        private Helper(List<Source> sources, Program program) {
            this.sources = sources;
            this.program = program;
        }

        /** The class, only to be looked at. None of its code has run. */
        public Class<?> type() {
            return program.load(false);
        }

        public List<Source> sources() {
            return sources;
        }
    }

    /** {@code timeAllowed} turns a call's stated limit into the time that it really gets. */
    public KataCode(UnaryOperator<Duration> timeAllowed) {
        this.timeAllowed = timeAllowed;
    }

    /** Returns at once, while the child is still starting. */
    public synchronized void start() {
        child.start();
    }

    /** Reads what a file declares. Throws {@link BadInput} if it has a syntax error. */
    public synchronized JavaFile parse(Source source) {
        return explaining(source, () -> {
            JavaFile file = JavaFileReader.read(source, javac().parse(source));
            if (!file.whole()) {
                javac().compile(List.of(source));
            }
            return file;
        });
    }

    /** Compiles the files, and takes {@code theirs} in the first for {@code solution}. Throws {@link BadInput} if it cannot. */
    public synchronized GuardedSolver solver(
            List<Source> sources, Declaration theirs, Method solution, GuardedSolver.Role role) {
        start();
        return explaining(sources.get(0), () -> {
            Map<String, byte[]> classes = javac().compile(TestCode.removedFrom(sources, javac()));
            Program program = Program.of(sources.get(0), classes, solution, theirs.owner(), theirs.name());
            return new GuardedSolver(this, sources, program, solution, role);
        });
    }

    /** Throws {@link BadInput} if the files do not compile. */
    public synchronized Helper helper(List<Source> sources, String className) {
        start();
        return explaining(
                sources.get(0),
                () -> new Helper(
                        sources,
                        Program.withLibraries(javac().compile(sources), className)
                                .lasting()));
    }

    /** Runs a job, whose first argument is the name of the helper's class, and returns its reports. Throws {@link Fault}. */
    public synchronized List<Object[]> run(
            Class<? extends ChildJob> job, Helper helper, Duration limit, Object... arguments) {
        start();
        List<Object> all = Stream.concat(Stream.of(helper.type().getName()), Stream.of(arguments))
                .toList();
        List<Object[]> reports = new ArrayList<>();
        Request request = Request.forJob(job, all, timeAllowed.apply(limit).toMillis());
        Reply reply = child.callOnce(helper.program, request, (fields, printed) -> reports.add(fields))
                .reply();
        if (reply.ending() != Ending.RETURNED) {
            throw Crash.explain(reply, helper.sources, limit, false);
        }
        return reports;
    }

    synchronized Reply call(Program program, Signature method, Object[] arguments, Duration limit) {
        start();
        return child.call(
                        program,
                        new Request(
                                method,
                                List.of(arguments),
                                timeAllowed.apply(limit).toMillis(),
                                true,
                                false))
                .reply();
    }

    @Override
    public synchronized void close() {
        child.close();
        if (javac != null) {
            javac.close();
        }
    }

    private Javac javac() {
        if (javac == null) {
            Workshop.requireCompiler();
            javac = new Javac(classPath);
        }
        return javac;
    }

    private static <T> T explaining(Source source, Supplier<T> work) {
        try {
            return work.get();
        } catch (Fault fault) {
            throw new BadInput(fault.about(source.file()));
        }
    }
}
