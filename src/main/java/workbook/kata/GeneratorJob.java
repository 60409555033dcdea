package workbook.kata;

import static workbook.text.Messages.message;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Program;
import workbook.dice.Dropped;
import workbook.dice.Roller;
import workbook.dice.Tape;
import workbook.text.PlainTypes;

/** Runs the class {@code className} of an {@code Inputs.java} in the child JVM. */
record GeneratorJob<R>(String className, GeneratorJob.Task<R> task) implements ChildJob<R> {
    static final int MOST_DROPS = 2_000;
    private static final int LEAST_REACH = 8;
    /** A reach that must fall starts from here, since the largest one has no end. */
    private static final int WIDE_REACH = 1 << 17;

    interface Task<R> {
        Optional<R> on(Object inputs);
    }

    /** Rolls the dice until they give an input. */
    record Make(long firstSeed, int firstReach) implements Task<Generator.Made> {
        @Override
        public Optional<Generator.Made> on(Object inputs) {
            SplittableRandom seeds = new SplittableRandom(firstSeed);
            int reach = firstReach;
            for (int drops = 0; ; drops++) {
                long seed = seeds.nextLong();
                try {
                    return Optional.of(new Generator.Made(
                            from(inputs, Roller.random(seed, reach, false)), new Generator.Origin(seed, reach, null)));
                } catch (Dropped dropped) {
                    if (drops == MOST_DROPS) {
                        throw dropped;
                    }
                    reach = nextReach(reach, drops);
                }
            }
        }
    }

    /** Makes an input once more, and records its rolls. */
    record RecordRolls(long seed, int reach) implements Task<Tape> {
        @Override
        public Optional<Tape> on(Object inputs) {
            Roller roller = Roller.random(seed, reach, true);
            attempt(inputs, roller);
            return Optional.of(roller.tape());
        }
    }

    record Replay(Tape tape) implements Task<Generator.Made> {
        @Override
        public Optional<Generator.Made> on(Object inputs) {
            Roller roller = Roller.replaying(tape);
            return attempt(inputs, roller)
                    .map(input -> new Generator.Made(input, new Generator.Origin(0, 0, roller.tape())));
        }
    }

    /** It gives the reason why the input is illegal, if it is. */
    record CheckLimits(List<Object> input) implements Task<String> {
        @Override
        public Optional<String> on(Object inputs) {
            try {
                invoke(inputs, "check", input.toArray());
                return Optional.empty();
            } catch (IllegalArgumentException refusal) {
                return Optional.of(Objects.toString(refusal.getMessage(), message("kata.outsideLimits")));
            }
        }
    }

    @Override
    public void run(ClassLoader classes, Reporter<? super R> parent) throws ReflectiveOperationException {
        task.on(Program.instantiate(classes.loadClass(className))).ifPresent(parent::report);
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
            throw new IllegalStateException(message("kata.makeReturnsOtherType", PlainTypes.NAMES));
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
