package workbook.solution;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.input.Bundle;
import workbook.solution.Wire.Ending;
import workbook.solution.Wire.Reply;
import workbook.solution.Wire.Request;
import workbook.solution.Wire.Threads;

/** Compiles learners' files and calls them. The compiler and the child JVM stay warm from file to file. */
public final class Workshop implements AutoCloseable {
    private final boolean inThisJvm;
    private final BooleanSupplier abandoned;
    private final UnaryOperator<Duration> timeAllowed;
    private @Nullable Javac javac;
    private @Nullable Child child;
    private boolean childHasIdleThreads;
    private Path ourClasses = Bundle.location();
    /** The waiting of all calls, and the processor time of the children that are gone. */
    private Duration timeUsed = Duration.ZERO;

    /** {@code flooded} says that more was printed than is kept. */
    record Response(Reply reply, String printed, boolean flooded) {}

    private Workshop(boolean inThisJvm, BooleanSupplier abandoned, UnaryOperator<Duration> timeAllowed) {
        this.inThisJvm = inThisJvm;
        this.abandoned = abandoned;
        this.timeAllowed = timeAllowed;
    }

    public static Workshop withChild() {
        return withChild(() -> false);
    }

    /** Once {@code abandoned} holds, nobody wants the results any more, and calls time out at once. */
    public static Workshop withChild(BooleanSupplier abandoned) {
        return withChild(abandoned, UnaryOperator.identity());
    }

    /** {@code timeAllowed} turns a call's stated limit into the time that it really gets. Tests use it to wait less. */
    @API(status = INTERNAL)
    public static Workshop withChild(BooleanSupplier abandoned, UnaryOperator<Duration> timeAllowed) {
        return new Workshop(false, abandoned, timeAllowed);
    }

    /** For a debugger: calls stop at its breakpoints, so they have no time limit and no other guard. */
    public static Workshop inThisJvm() {
        return new Workshop(true, () -> false, UnaryOperator.identity());
    }

    /** Compiles a learner's file, or throws {@link Fault}. Each call gets {@code limit} to answer. */
    public Solver compile(Path file, Kata<?> kata, Duration limit) {
        return submit(file, kata).solver(limit);
    }

    public Submission submit(Path file, Kata<?> kata) {
        return submit(file, kata, "Solution", "solution");
    }

    /** As {@link #compile}, for a file whose own names for the judge's class and method are these. */
    public Submission submit(Path file, Kata<?> kata, String owner, String method) {
        Source source = Source.read(file);
        startChild();
        try {
            Map<String, byte[]> classes = javac().compile(TestCode.removedFrom(source, javac()));
            return new Submission(this, source, Program.of(source, classes, kata.solution(), owner, method), kata);
        } catch (Fault unusable) {
            throw NoJavaCode.in(source, javac().parse(source)).orElse(unusable);
        }
    }

    /** The reference, run just as a learner's file is. */
    public Submission submitReference(Kata<?> kata) {
        startChild();
        Program program = Program.ofReference(kata.reference().getClass());
        return new Submission(this, new Source(Path.of("the reference"), ""), program, kata);
    }

    /** {@code whole} says that the file has no syntax error, so that these are all its methods. */
    public record Outline(List<Declaration> methods, boolean whole, String text) {}

    /** Reads a file's methods without compiling it. */
    public Outline outline(Path file) {
        Source source = Source.read(file);
        startChild();
        Javac.Parsed parsed = javac().parse(source);
        return new Outline(Declaration.in(parsed.file()), parsed.whole(), source.text());
    }

    /** Says why a file holds no Java code to run, if it is in another language or commented out. */
    @API(status = INTERNAL)
    public Optional<Fault> whyNoCode(Path file) {
        Source source = Source.read(file);
        return NoJavaCode.in(source, javac().parse(source));
    }

    /** How long the learners' code has worked or slept so far. A pause or a busy machine adds nothing to it. */
    @API(status = INTERNAL)
    public Duration timeUsed() {
        return child == null ? timeUsed : timeUsed.plus(child.processorTime());
    }

    /** For a command that runs for hours. Its later children then start even while the workbook is being rebuilt. */
    @API(status = INTERNAL)
    public void useCopyOfOurJar() {
        ourClasses = Bundle.temporaryCopy();
    }

    /** Whether nobody wants the results any more. */
    public boolean isAbandoned() {
        return abandoned.getAsBoolean();
    }

    /** It starts while the file compiles. */
    private void startChild() {
        if (!inThisJvm && (child == null || childHasIdleThreads || !child.isAlive())) {
            replaceChild();
        }
    }

    Javac javac() {
        if (javac == null) {
            requireCompiler();
            javac = new Javac();
        }
        return javac;
    }

    /** Asks for the module, since a runtime without it may lack even the types that {@link Javac} uses. */
    static void requireCompiler() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            String home = System.getProperty("java.home");
            throw BadInput.withBrief(
                    "The Java in " + home
                            + " has no compiler, so it cannot read Java code. Install a JDK, 17 or newer, and set JAVA_HOME to it.",
                    "The Java in " + home + " has no compiler");
        }
    }

    long millisAllowed(Duration limit) {
        return timeAllowed.apply(limit).toMillis();
    }

    /** A thread that an earlier call left behind may have caused a failure, so that call gets a second try without it. */
    Response call(Program program, Request request) {
        boolean disturbed = childHasIdleThreads;
        Response response = callOnce(program, request);
        if (!disturbed || response.reply().ending() == Ending.RETURNED) {
            return response;
        }
        startChild();
        return callOnce(program, request);
    }

    private Response callOnce(Program program, Request request) {
        Child running = child;
        if (running == null) {
            return new Response(Invocation.of(program, request), "", false);
        }
        if (abandoned.getAsBoolean()) {
            return new Response(Reply.of(Ending.TIMED_OUT, "", List.of()), "", false);
        }
        boolean sound = false;
        try {
            Reply reply = running.call(program, request);
            timeUsed = timeUsed.plusMillis(reply.waitedMillis());
            childHasIdleThreads |= reply.threads() == Threads.IDLE;
            sound = !reply.ending().spoilsTheJvm() && reply.threads() != Threads.BUSY && running.isAlive();
            boolean flooded = running.printed().overflowed();
            return new Response(reply, running.printed().take(), flooded);
        } finally {
            // Also when JShell's Ctrl-C stops this thread. At once, so that a new one is ready by the next save.
            if (!sound) {
                replaceChild();
            }
        }
    }

    @Override
    public void close() {
        if (child != null) {
            child.close();
        }
        if (javac != null) {
            javac.close();
        }
    }

    private void replaceChild() {
        if (child != null) {
            timeUsed = timeUsed();
            child.close();
        }
        child = Child.start(ourClasses, abandoned);
        childHasIdleThreads = false;
    }
}
