package workbook.code.sandbox;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.Literal;
import workbook.text.TextWidth;

/**
 * Compiles and runs the code that defines a puzzle. It has a {@link Sandbox} apart from the learner's. An error in such
 * code is a {@link BadInput}, and never counts against the learner. Any thread may use this.
 */
public final class KataCode implements AutoCloseable {
    private final Jvms jvms;
    private final Sandbox sandbox;

    /** What a failure of a solver means, and so how long the solver may take. */
    public enum Role {
        /** A failure is an error in the kata. */
        TRUSTED(Duration.ofSeconds(10)),
        /** A failure is a way of being wrong. */
        MISTAKEN(Duration.ofSeconds(2));

        public final Duration limit;

        Role(Duration limit) {
            this.limit = limit;
        }
    }

    public KataCode(Jvms jvms) {
        this.jvms = jvms;
        this.sandbox = new Sandbox(new Sandbox.Setting(jvms, () -> false, Bundle::locationAsGiven, false), true);
    }

    /** Says that a trusted solver has failed, and on what. */
    public static BadInput failure(Solver trusted, Fault fault, Object[] input) {
        return new BadInput(
                fault.about(trusted.program().orElseThrow().sources().get(0).file()) + "\n"
                        + message("code.trustedFileFailsOnInput", Literal.shortened(input, 2 * TextWidth.SCREEN)),
                fault);
    }

    /** Returns at once, while the child is still starting. */
    public synchronized void start() {
        sandbox.start();
    }

    /** Reads what a file declares. It must have no syntax error. */
    public synchronized JavaFile parse(Source source) {
        return explaining(source, () -> {
            JavaFile file = sandbox.javac().read(source);
            if (!file.whole()) {
                sandbox.javac().compile(List.of(source));
            }
            return file;
        });
    }

    /** Compiles the files, and takes {@code theirs} in the first for {@code solution}. */
    public synchronized Solver solver(List<Source> sources, Declaration theirs, Method solution, Role role) {
        start();
        Classes classes = explaining(
                sources.get(0),
                () -> Classes.ofSolution(
                        sources.get(0).file(),
                        sandbox.javac().compileWithoutTests(sources),
                        solution,
                        theirs.owner(),
                        theirs.name()));
        return new GuardedSolver(this, Program.lasting(classes, sources), role);
    }

    /** Compiles a file that may use our libraries, for the jobs that start from its class {@code entry}. */
    public synchronized Program compile(Source source, String entry) {
        start();
        Map<String, byte[]> bytes = explaining(source, () -> sandbox.javac().compile(List.of(source)));
        return Program.lasting(Classes.withLibraries(bytes, entry, ""), List.of(source));
    }

    /** Compiles files whose code is to run in this JVM. */
    public synchronized Parts parts(List<Source> sources) {
        Map<String, byte[]> bytes =
                explaining(sources.get(0), () -> sandbox.javac().compile(sources));
        return Parts.of(bytes, sources, jvms.timeAllowed(Role.TRUSTED.limit));
    }

    /** Runs a job, and returns its last report. It throws {@link Fault} if the job does not reach its end. */
    public synchronized <R> Optional<R> ask(ChildJob<R> job, Program program) {
        Deque<R> reports = new ArrayDeque<>();
        sandbox.run(job, program, Role.TRUSTED.limit, (report, printed) -> reports.add(report))
                .fault()
                .ifPresent(fault -> {
                    throw fault;
                });
        return Optional.ofNullable(reports.peekLast());
    }

    synchronized Answer call(Program program, Method method, Object[] arguments, Duration limit, long mostSteps) {
        start();
        return sandbox.call(program, method, arguments, limit, new Sandbox.Mode(true, false, mostSteps))
                .answer();
    }

    @Override
    public synchronized void close() {
        sandbox.close();
    }

    private static <T> T explaining(Source source, Supplier<T> work) {
        try {
            return work.get();
        } catch (Fault fault) {
            throw new BadInput(fault.about(fault.place().map(Place::file).orElse(source.file())));
        }
    }
}
