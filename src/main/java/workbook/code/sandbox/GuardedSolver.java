package workbook.code.sandbox;

import workbook.code.Fault;
import workbook.code.source.Source;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.picture.Panel;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;

/** Calls a trusted file, or a known mistake, that is not ours. It runs in a child JVM, under the same guards as a learner's. */
public final class GuardedSolver extends Solver {
    private final KataCode code;
    private final List<Source> sources;
    private final Program program;
    private final Method solution;
    private final Role role;
    /** A check asks for each answer twice: to see that there is one, and to compare. */
    private Object @Nullable [] lastInput;

    private @Nullable Answer lastAnswer;

    /** What a failure of the file means, and so how long it may take. */
    public enum Role {
        /** A failure is an error in the kata, and never counts against the learner. */
        TRUSTED(Duration.ofSeconds(10)),
        /** A failure is a way of being wrong. */
        MISTAKEN(Duration.ofSeconds(2));

        private final Duration limit;

        Role(Duration limit) {
            this.limit = limit;
        }
    }

    GuardedSolver(KataCode code, List<Source> sources, Program program, Method solution, Role role) {
        this.code = code;
        this.sources = sources;
        this.program = program.lasting();
        this.solution = solution;
        this.role = role;
    }

    public Path file() {
        return sources.get(0).file();
    }

    public boolean has(Method method) {
        return program.has(method);
    }

    /** Calls {@code solution}. Here a failure is a result, whatever the role. */
    @SuppressWarnings("ReferenceEquality") // only the very same array is sure to be the same call
    public synchronized Answer answer(Object[] input, Duration limit) {
        if (input != lastInput || lastAnswer == null) {
            lastAnswer = ask(solution, input, limit);
            lastInput = input;
        }
        return lastAnswer;
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        Answer answer = method.getName().equals(solution.getName())
                ? answer(arguments, role.limit)
                : ask(method, arguments, role.limit);
        if (answer.fault().isPresent()) {
            throw role == Role.TRUSTED
                    ? new BadInput(failure(answer.fault().get(), arguments))
                    : answer.fault().get();
        }
        return answer.value();
    }

    /** Says that the trusted file has failed, and on what. */
    public String failure(Fault fault, Object[] input) {
        return fault.about(file()) + "\nThe input was " + Literal.shortened(input, 2 * Panel.SCREEN)
                + "\nEither that input is illegal, or this trusted file is wrong. Correct the one that is at fault.";
    }

    /** This solver in a form that a {@link ChildJob} can be given. {@link #unpack} reads it. */
    public Object[] pack(Class<?> methods) {
        return new Object[] {
            program.fields(),
            Stream.of(methods.getMethods()).map(ProbedSolution::pack).toArray(String[][]::new)
        };
    }

    /** Inside a child JVM, gives a way to call the packed solver's methods by their names. */
    public static BiFunction<String, Object[], @Nullable Object> unpack(Object[] packed) {
        Program program = Program.of((Object[]) packed[0]);
        Map<String, Signature> methods = Stream.of((String[][]) packed[1])
                .collect(Collectors.toMap(method -> method[0], method -> Signature.of(method[0], method[1])));
        return (name, arguments) -> {
            Request request =
                    new Request(Objects.requireNonNull(methods.get(name)), List.of(arguments), 0, true, false);
            Reply reply = Invocation.of(program, request, fields -> {});
            if (reply.ending() != Ending.RETURNED) {
                throw new IllegalStateException("The solver that stands in threw " + reply.detail());
            }
            return reply.result();
        };
    }

    /** The same classes, to be called as a learner's are. */
    public Submission submitTo(Workshop workshop, Kata<?> kata) {
        return new Submission(workshop, sources, program.copy(), kata);
    }

    private Answer ask(Method method, Object[] arguments, Duration limit) {
        Reply reply = code.call(program, Signature.of(method), arguments, limit);
        LearnerSolver.copyBack(reply.arguments(), arguments);
        boolean isNull = reply.ending() == Ending.RETURNED && reply.result() == null && method.equals(solution);
        return Answer.of(
                isNull && role == Role.TRUSTED ? Reply.of(Ending.UNFIT_RESULT, "null", List.of()) : reply,
                sources,
                limit);
    }
}
