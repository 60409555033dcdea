package workbook.catalog;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.PlainTypes;
import workbook.dice.Dropped;
import workbook.dice.Roller;
import workbook.dice.Tape;
import workbook.code.sandbox.ChildJob;

/** Runs an {@code Inputs.java} in the child JVM. Its arguments are the class's name, a task, and the task's own. */
final class GeneratorJob implements ChildJob {
    /** From a seed and a reach. Reports the input, and the seed and the reach that made it. */
    static final String MAKE = "make";
    /** From a seed and a reach that have made an input. Reports the tape. */
    static final String RECORD = "record";
    /** From a tape. Reports the input and the tape that was used, or nothing. */
    static final String REPLAY = "replay";
    /** On an input. Reports why it is illegal, or nothing. */
    static final String CHECK = "check";

    static final int MOST_DROPS = 2_000;

    private static final int LEAST_REACH = 8;
    /** A reach that must fall starts from here, since the largest one has no end. */
    private static final int WIDE_REACH = 1 << 17;

    @Override
    public void run(ClassLoader classes, List<Object> arguments, Reporter parent) throws ReflectiveOperationException {
        Object inputs = ChildJob.create(classes.loadClass((String) arguments.get(0)));
        Object[] given = (Object[]) arguments.get(2);
        switch ((String) arguments.get(1)) {
            case MAKE -> make(inputs, (long) given[0], (int) given[1], parent);
            case RECORD -> {
                Roller roller = Roller.random((long) given[0], (int) given[1], true);
                attempt(inputs, roller);
                parent.report(roller.tape().numbers());
            }
            case REPLAY -> {
                Roller roller = Roller.replaying(Tape.of((long[]) given[0]));
                attempt(inputs, roller)
                        .ifPresent(input -> parent.report(input, roller.tape().numbers()));
            }
            default -> check(inputs, given, parent);
        }
    }

    private static void make(Object inputs, long firstSeed, int firstReach, Reporter parent) {
        SplittableRandom seeds = new SplittableRandom(firstSeed);
        int reach = firstReach;
        for (int drops = 0; ; drops++) {
            long seed = seeds.nextLong();
            try {
                parent.report(from(inputs, Roller.random(seed, reach, false)), seed, reach);
                return;
            } catch (Dropped dropped) {
                if (drops == MOST_DROPS) {
                    throw dropped;
                }
                reach = nextReach(reach, drops);
            }
        }
    }

    /** Some inputs cannot be large, such as distinct words from few letters. Others cannot be tiny. */
    private static int nextReach(int reach, int drops) {
        if (reach > LEAST_REACH && drops >= 2) {
            return Math.max(LEAST_REACH, Math.min(reach, WIDE_REACH) * 2 / 3);
        }
        return drops > MOST_DROPS / 4 ? LEAST_REACH : reach;
    }

    /** Shrinking reaches corners that the hunt never does, so a failure there only means that there is no such input. */
    private static Optional<Object[]> attempt(Object inputs, Roller roller) {
        try {
            return Optional.of(from(inputs, roller));
        } catch (Dropped | RuntimeException noInput) {
            return Optional.empty();
        }
    }

    private static Object[] from(Object inputs, Roller roller) {
        Object made = roller.make(dice -> invoke(inputs, "make", dice));
        if (!(made instanceof Object[] input) || !Stream.of(input).allMatch(GeneratorJob::isPlain)) {
            throw new IllegalStateException(
                    "What make returns holds null, or a type that is not one of " + PlainTypes.NAMES + ".");
        }
        return Arrays.copyOf(input, input.length, Object[].class);
    }

    private static boolean isPlain(@Nullable Object value) {
        return value != null
                && PlainTypes.named(MethodType.methodType(value.getClass())
                                .unwrap()
                                .returnType()
                                .getSimpleName())
                        .isPresent()
                && !holdsNull(value);
    }

    private static boolean holdsNull(@Nullable Object value) {
        return value == null
                || (value instanceof Object[] items && Stream.of(items).anyMatch(GeneratorJob::holdsNull));
    }

    private static void check(Object inputs, Object[] input, Reporter parent) {
        try {
            invoke(inputs, "check", input);
        } catch (IllegalArgumentException refusal) {
            parent.report(Objects.toString(refusal.getMessage(), "This input is outside the puzzle's limits."));
        }
    }

    private static @Nullable Object invoke(Object inputs, String name, Object... arguments) {
        Method method = Stream.of(inputs.getClass().getDeclaredMethods())
                .filter(each -> each.getName().equals(name) && each.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
        try {
            method.setAccessible(true);
            return method.invoke(inputs, arguments);
        } catch (ReflectiveOperationException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(wrapped.getCause());
        }
    }
}
