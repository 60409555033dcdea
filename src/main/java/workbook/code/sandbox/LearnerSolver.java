package workbook.code.sandbox;

import workbook.code.source.Declaration;
import workbook.code.source.Source;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;

/** Calls a learner's compiled file in a workshop, for the length of one run. */
final class LearnerSolver extends Solver {
    /** Each takes a new JVM, and so many show that more would come. */
    private static final int MOST_EXITS = 3;

    private final Workshop workshop;
    private final ChildKeeper child;
    private final List<Source> sources;
    private final Program program;
    private final Duration limit;
    private final Class<?> solutionClass;
    private @Nullable Call lastCall;
    private int exits;
    private boolean runEnded;
    private boolean leftThreads;

    LearnerSolver(Workshop workshop, ChildKeeper child, List<Source> sources, Program program, Duration limit) {
        this.workshop = workshop;
        this.child = child;
        this.sources = sources;
        this.program = program;
        this.limit = limit;
        this.solutionClass = program.load(false);
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        Signature signature = Signature.of(method);
        if (program.find(signature, solutionClass).isEmpty()) {
            // Where the name is right, it takes the whole declaration to see what is not.
            boolean named = Arrays.stream(solutionClass.getDeclaredMethods())
                    .anyMatch(theirs -> theirs.getName().equals(method.getName()));
            String declaration = Declaration.of(method).toString();
            throw new NotCalled(
                    sources.get(0).file() + " has no " + declaration, named ? declaration : method.getName());
        }
        if (runEnded) {
            throw new NotCalled("An earlier call ended the run", null);
        }
        String written = Call.written(method, arguments); // first, since the call may change them
        ChildKeeper.Response response = child.call(
                program, new Request(signature, List.of(arguments), workshop.millisAllowed(limit), true, true));
        Reply reply = response.reply();
        lastCall = new Call(written, response.printed());
        if (reply.ending() != Ending.RETURNED) {
            // Running out of time or memory takes seconds, and would most likely come again in every scenario.
            runEnded = reply.ending() == Ending.EXITED
                    ? ++exits >= MOST_EXITS
                    : reply.ending().spoilsTheJvm();
            throw Crash.explain(reply, sources, limit, response.flooded());
        }
        leftThreads |= reply.threads() != Wire.Threads.NONE;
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

    static void copyBack(List<Object> changed, Object[] arguments) {
        for (int i = 0; i < changed.size(); i++) {
            if (arguments[i].getClass().isArray()) {
                System.arraycopy(changed.get(i), 0, arguments[i], 0, Array.getLength(arguments[i]));
            }
        }
    }
}
