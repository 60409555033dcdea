package workbook.catalog;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.dice.Dropped;
import workbook.dice.Tape;
import workbook.code.source.Declaration;
import workbook.code.Fault;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Member;
import workbook.code.sandbox.KataCode;
import workbook.code.Place;
import workbook.code.source.Source;

/** An {@code Inputs.java}, compiled. Its code runs in the child JVM, as a {@link GeneratorJob}. */
public final class Generator {
    /** While the file has a field with this name, its limits count as guessed. */
    public static final String GUESSED = "GUESSED";

    private static final Duration LIMIT = Duration.ofSeconds(10);

    private final KataCode code;
    private final Path file;
    private final KataCode.Helper helper;
    private final Method solution;
    private final boolean guessed;
    private final boolean checksLimits;

    /** How an input came about: from a seed and a reach, or else from a tape. */
    record Origin(long seed, int reach, Optional<Tape> tape) {}

    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Made(Object[] input, Origin origin) {}

    /** Throws {@link BadInput} if the file does not compile, or lacks {@code make}. */
    public Generator(KataCode code, Source source, Method solution) {
        JavaFile parsed = code.parse(source);
        Member make = parsed.members().stream()
                .filter(member -> member.owners().size() == 1
                        && member.declaration()
                                .filter(method -> method.toString().matches("Object\\[] make\\((\\S+\\.)?Dice \\S+\\)"))
                                .isPresent())
                .findFirst()
                .orElseThrow(
                        () -> new BadInput(
                                source.file()
                                        + " lacks the method Object[] make(Dice dice). Add it, and return the arguments of solution from it."));
        List<Member> checks = parsed.members().stream()
                .filter(member -> member.name().equals("check")
                        && member.owners().equals(make.owners())
                        && member.declaration().isPresent())
                .toList();
        for (Member check : checks) {
            if (!check.declaration()
                    .orElseThrow()
                    .parameterTypes()
                    .equals(Declaration.of(solution).parameterTypes())) {
                throw new BadInput(
                        new Place(source.file(), source.lineAt(check.range().start()), 0)
                                + ": check must have the parameters of " + Declaration.of(solution)
                                + ". If it is a helper of yours, give it another name.");
            }
        }
        this.code = code;
        this.file = source.file();
        this.solution = solution;
        this.helper =
                code.helper(List.of(source), parsed.qualified(make.owners().get(0)));
        this.guessed =
                parsed.members().stream().anyMatch(member -> member.name().equals(GUESSED));
        this.checksLimits = !checks.isEmpty();
    }

    public Path file() {
        return file;
    }

    public boolean isGuessed() {
        return guessed;
    }

    /** Throws {@link BadInput} if the file has a method {@code check}, and that refuses the input. */
    public void checkLimits(Object[] input) {
        if (checksLimits) {
            for (Object[] refusal : run(GeneratorJob.CHECK, input)) {
                throw new BadInput(String.valueOf(refusal[0]));
            }
        }
    }

    /** Whether the same rolls give the same input, as they must for shrinking. */
    public boolean repeatsOnTheSameRolls(long seed, int reach) {
        return Arrays.deepEquals(make(seed, reach).input, make(seed, reach).input);
    }

    Made make(long seed, int reach) {
        Object[] report = run(GeneratorJob.MAKE, seed, reach).get(0);
        return new Made(typed((Object[]) report[0]), new Origin((long) report[1], (int) report[2], Optional.empty()));
    }

    /** The hunt records no rolls, which would slow it. So an input that is to be shrunk is made once more. */
    Tape tape(Origin origin) {
        return origin.tape.orElseGet(() -> Tape.of(
                (long[]) run(GeneratorJob.RECORD, origin.seed, origin.reach).get(0)[0]));
    }

    Optional<Made> replay(Tape tape) {
        return run(GeneratorJob.REPLAY, tape.numbers()).stream()
                .findFirst()
                .map(report -> new Made(
                        typed((Object[]) report[0]), new Origin(0, 0, Optional.of(Tape.of((long[]) report[1])))));
    }

    private List<Object[]> run(String task, Object... arguments) {
        try {
            return code.run(GeneratorJob.class, helper, LIMIT, task, arguments);
        } catch (Fault fault) {
            boolean dropped = fault.exception().equals(Optional.of(Dropped.class.getSimpleName()));
            throw new BadInput(
                    dropped
                            ? file + " made no input in " + GeneratorJob.MOST_DROPS + " tries. "
                                    + fault.thrownMessage().orElse("") + "\n" + fault.excerpt()
                            : fault.about(file) + "\nCorrect the generator.");
        }
    }

    /** Java would widen an int, so that is done here too. */
    private Object[] typed(Object[] input) {
        Class<?>[] wanted = MethodType.methodType(void.class, solution.getParameterTypes())
                .wrap()
                .parameterArray();
        for (int i = 0; i < Math.min(input.length, wanted.length); i++) {
            if (input[i] instanceof Integer number && wanted[i] != Integer.class) {
                input[i] = wanted[i] == Long.class
                        ? (Object) number.longValue()
                        : wanted[i] == Double.class ? (Object) number.doubleValue() : number;
            }
        }
        if (input.length != wanted.length
                || IntStream.range(0, input.length).anyMatch(i -> !wanted[i].isInstance(input[i]))) {
            String made = Stream.of(input)
                    .map(value -> MethodType.methodType(value.getClass())
                            .unwrap()
                            .returnType()
                            .getSimpleName())
                    .collect(Collectors.joining(", "));
            throw new BadInput(file + ": make returns {" + made + "}. It must return the arguments of "
                    + Declaration.of(solution) + ", in that order.");
        }
        return input;
    }
}
