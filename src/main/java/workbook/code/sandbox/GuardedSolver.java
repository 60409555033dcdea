package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;

/** Calls a trusted file or a wrong solution in a child JVM, under the same guards as a learner's file. */
public final class GuardedSolver extends Solver {
    private final KataCode code;
    private final Program program;
    private final KataCode.Role role;
    private @Nullable Program probed;
    /** A check asks for each answer twice: to see that there is one, and to compare. */
    private Object @Nullable [] lastInput;

    private @Nullable Answer lastAnswer;

    GuardedSolver(KataCode code, Program program, KataCode.Role role) {
        this.code = code;
        this.program = program;
        this.role = role;
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        Answer answer = answer(method, arguments, role.limit);
        answer.fault().ifPresent(fault -> {
            throw role == KataCode.Role.TRUSTED ? KataCode.failure(this, fault, arguments) : fault;
        });
        return answer.value();
    }

    @Override
    public Answer answer(Method method, Object[] arguments, Duration limit) {
        return answer(program, Long.MAX_VALUE, method, arguments, limit);
    }

    @SuppressWarnings("ReferenceEquality") // only the very same array is sure to be the same call
    private synchronized Answer answer(
            Program version, long mostSteps, Method method, Object[] arguments, Duration limit) {
        if (!method.getName().equals("solution")) {
            return code.call(version, method, arguments, limit, mostSteps);
        }
        if (arguments != lastInput || lastAnswer == null || lastAnswer.failsWith(Reason.OUT_OF_STEPS)) {
            lastInput = arguments;
            lastAnswer = code.call(version, method, arguments, limit, mostSteps);
            if (role == KataCode.Role.TRUSTED && lastAnswer.fault().isEmpty() && lastAnswer.value() == null) {
                lastAnswer = Answer.failing(Fault.of(
                        Reason.UNFIT_RESULT,
                        Evidence.NONE,
                        "null",
                        method.getReturnType().getSimpleName()));
            }
        }
        return lastAnswer;
    }

    @Override
    public synchronized Answer within(long mostSteps, Method method, Object[] arguments, Duration limit) {
        if (probed == null) {
            probed = Program.lasting(program.classes().observed(false).counted(), program.sources());
        }
        lastAnswer = null;
        return answer(probed, mostSteps, method, arguments, limit);
    }

    @Override
    public Optional<Program> program() {
        return Optional.of(program);
    }
}
