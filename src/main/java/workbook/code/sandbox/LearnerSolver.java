package workbook.code.sandbox;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.Reason;
import workbook.code.source.Declaration;

/** Calls a learner's compiled file, for the length of one run. */
final class LearnerSolver extends Solver {
    /** Each takes a new JVM, and so many show that more would come. */
    private static final int MOST_EXITS = 3;

    private final Sandbox sandbox;
    private final Program program;
    private final Duration limit;
    private @Nullable Call lastCall;
    private int exits;
    private boolean runEnded;
    private boolean leftThreads;

    LearnerSolver(Sandbox sandbox, Program program, Duration limit) {
        this.sandbox = sandbox;
        this.program = program;
        this.limit = limit;
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        if (!program.has(method)) {
            // Where the name is right, it takes the whole declaration to see what is not.
            boolean named = Arrays.stream(program.load(false).getDeclaredMethods())
                    .anyMatch(theirs -> theirs.getName().equals(method.getName()));
            String declaration = Declaration.of(method).toString();
            throw new NotCalled(
                    message("code.missingMethod", program.sources().get(0).file(), declaration),
                    named ? declaration : method.getName());
        }
        if (runEnded) {
            throw new NotCalled("An earlier call ended the run", null);
        }
        String written = Call.written(method, arguments); // first, since the call may change them
        Sandbox.Response response = sandbox.call(program, method, arguments, limit, Sandbox.Mode.PRINTING);
        lastCall = new Call(written, response.printed());
        if (response.fault().isPresent()) {
            Reason reason = response.fault().get().reason();
            // Running out of time or memory takes seconds, and would most likely come again in every scenario.
            runEnded = reason == Reason.EXITED ? ++exits >= MOST_EXITS : reason.spoilsTheJvm();
            throw response.fault().get();
        }
        leftThreads |= response.leftThreads();
        return response.answer().value();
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
}
