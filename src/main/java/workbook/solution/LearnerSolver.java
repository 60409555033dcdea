package workbook.solution;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.solution.Wire.Ending;
import workbook.solution.Wire.Reply;
import workbook.solution.Wire.Request;

/** Calls a learner's file in a child JVM, and replaces the child when a call has spoilt it. */
final class LearnerSolver extends Solver {
    /** These take seconds each time, and would most likely come again in every scenario. */
    private static final Set<Ending> ENDS_THE_RUN = EnumSet.of(Ending.TIMED_OUT, Ending.OUT_OF_MEMORY);

    private final Source source;
    private final Duration limit;
    private final Program program;
    private final Class<?> solutionClass;
    private @Nullable Child child;
    private @Nullable Call lastCall;
    private boolean runEnded;
    private boolean leftThreads;

    LearnerSolver(Source source, Kata<?> kata, Duration limit) {
        // Asked of the module, since a runtime without it may lack even the types that Javac uses.
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInput("The Java in " + System.getProperty("java.home") + " has no compiler, so it cannot"
                    + " compile your file. Install a JDK, 17 or newer, and set JAVA_HOME to it.");
        }
        this.source = source;
        this.limit = limit;
        Child first = Child.start(); // starts while the file compiles
        try {
            program = Program.of(source, Javac.compile(source), kata.solution());
        } catch (RuntimeException e) {
            first.close();
            throw e;
        }
        solutionClass = program.load();
        child = first;
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        Signature signature = Signature.of(method);
        if (signature.findIn(solutionClass).isEmpty()) {
            // Where the name is right, it takes the whole declaration to see what is not.
            boolean named = Arrays.stream(solutionClass.getDeclaredMethods())
                    .anyMatch(theirs -> theirs.getName().equals(method.getName()));
            String declaration = Signature.declaration(method);
            throw new NotCalled(source.file() + " has no " + declaration, named ? declaration : method.getName());
        }
        if (runEnded) {
            throw new NotCalled("An earlier call ended the run", null);
        }
        Child running = child != null ? child : Child.start();
        child = running;
        Reply reply = running.call(new Request(program, signature, List.of(arguments), limit.toMillis()));
        boolean flooded = running.printed().overflowed();
        lastCall = Call.of(method, arguments, running.printed().take());

        runEnded = ENDS_THE_RUN.contains(reply.ending());
        leftThreads |= reply.leftThreads();
        if (runEnded || reply.leftThreads() || reply.ending() == Ending.EXITED) {
            close();
        }
        if (reply.ending() != Ending.RETURNED) {
            throw Crash.explain(reply, source, limit, flooded);
        }
        copyBack(reply.arguments(), arguments);
        return reply.result();
    }

    @Override
    public Optional<Call> takeLastCall() {
        Optional<Call> call = Optional.ofNullable(lastCall);
        lastCall = null;
        return call;
    }

    @Override
    public boolean leftThreads() {
        return leftThreads;
    }

    @Override
    public void close() {
        if (child != null) {
            child.close();
            child = null;
        }
    }

    private static void copyBack(List<Object> changed, Object[] arguments) {
        for (int i = 0; i < changed.size(); i++) {
            if (arguments[i].getClass().isArray()) {
                System.arraycopy(changed.get(i), 0, arguments[i], 0, Array.getLength(arguments[i]));
            }
        }
    }
}
