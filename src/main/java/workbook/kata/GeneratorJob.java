package workbook.kata;

import static workbook.text.Messages.message;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Program;
import workbook.dice.Dice;
import workbook.text.PlainTypes;

/** Runs the class {@code className} of an {@code Inputs.java} in the child JVM. */
record GeneratorJob<R>(String className, Rolling<R> task) implements ChildJob<R> {
    /** It reports the reason why the input is illegal, if it is. */
    record CheckLimits(String className, List<Object> input) implements ChildJob<String> {
        @Override
        public void run(ClassLoader classes, Reporter<? super String> parent) throws ReflectiveOperationException {
            try {
                invoke(Program.instantiate(classes.loadClass(className)), "check", input.toArray());
            } catch (IllegalArgumentException refusal) {
                parent.report(Objects.toString(refusal.getMessage(), message("kata.outsideLimits")));
            }
        }
    }

    @Override
    public void run(ClassLoader classes, Reporter<? super R> parent) throws ReflectiveOperationException {
        Object inputs = Program.instantiate(classes.loadClass(className));
        task.on(dice -> from(inputs, dice)).ifPresent(parent::report);
    }

    private static Object[] from(Object inputs, Dice dice) {
        Object made = invoke(inputs, "make", dice);
        if (!(made instanceof Object[] input) || !Stream.of(input).allMatch(GeneratorJob::isPlain)) {
            throw new IllegalStateException(message("kata.makeReturnsOtherType", PlainTypes.names()));
        }
        return Arrays.copyOf(input, input.length, Object[].class);
    }

    /** The name of a value's type as a signature has it: {@code int} for an Integer. */
    static String typeOf(Object value) {
        return MethodType.methodType(value.getClass()).unwrap().returnType().getSimpleName();
    }

    private static boolean isPlain(@Nullable Object value) {
        return value != null && PlainTypes.named(typeOf(value)).isPresent() && !holdsNull(value);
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
