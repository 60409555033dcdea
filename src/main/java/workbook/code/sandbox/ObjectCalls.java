package workbook.code.sandbox;

import static workbook.text.Messages.message;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.source.Declaration;
import workbook.text.BadInput;

/**
 * Calls any method of a learner's class, and reads its fields. Both work on the object of the last call. A value that is
 * not plain data comes back as its text.
 */
public record ObjectCalls(Submission submission, Duration limit, Consumer<String> printed) {
    /** Array arguments show what the method wrote to them. Throws {@link Fault} if it gives no result. */
    public @Nullable Object call(String name, Object[] arguments) {
        Class<?> type = submission.program().load(false);
        if (Stream.of(arguments).anyMatch(argument -> argument == null || !Codec.carries(argument.getClass()))) {
            throw new BadInput(message("code.onlyPlainArguments"));
        }
        if (find(type, name, arguments).isEmpty()) {
            String methods = Stream.of(type.getDeclaredMethods())
                    .filter(method -> !method.isSynthetic())
                    .map(method -> "\n  " + Declaration.of(method))
                    .sorted()
                    .collect(Collectors.joining());
            throw new BadInput(message("code.noFittingMethod", name, methods));
        }
        Wire.Returned returned =
                run(new CallByName(type.getName(), name, List.of(arguments))).orElseThrow();
        PlainData.copyBack(returned.arguments(), arguments);
        return returned.result();
    }

    /** By name, in the order of the class, without the constants. */
    public Map<String, @Nullable Object> fields() {
        return run(new ReadFields()).orElseThrow(() -> new BadInput(message("code.noObjectYet")));
    }

    /** A method that takes the arguments as they are, or else one to which Java can widen them. */
    private static Optional<Method> find(Class<?> type, String name, Object[] arguments) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == arguments.length)
                .filter(method -> takes(method, arguments, true))
                .max(Comparator.comparing(method -> takes(method, arguments, false)));
    }

    private static boolean takes(Method method, Object[] arguments, boolean widening) {
        Class<?>[] types = method.getParameterTypes();
        return IntStream.range(0, types.length)
                .allMatch(
                        i -> MethodType.methodType(types[i]).wrap().returnType().isInstance(arguments[i])
                                || (widening
                                        && arguments[i] instanceof Integer
                                        && (types[i] == long.class || types[i] == double.class)));
    }

    private <R> Optional<R> run(ChildJob<R> job) {
        List<R> reports = new ArrayList<>();
        Sandbox.Response response = submission.run(job, limit, (report, text) -> {
            reports.add(report);
            printed.accept(text);
        });
        printed.accept(response.printed());
        response.fault().ifPresent(fault -> {
            throw fault;
        });
        return reports.stream().findFirst();
    }

    private static Class<?> typeOf(Object latest) {
        return latest instanceof Class<?> type ? type : latest.getClass();
    }

    private record CallByName(String className, String name, List<Object> arguments)
            implements ChildJob<Wire.Returned> {
        @Override
        public void run(ClassLoader classes, Reporter<? super Wire.Returned> parent)
                throws ReflectiveOperationException {
            Object latest = Objects.requireNonNullElse(Invocation.latest, classes.loadClass(className));
            Method method = find(typeOf(latest), name, arguments.toArray()).orElseThrow();
            boolean needsObject = latest instanceof Class<?> && !Modifier.isStatic(method.getModifiers());
            Invocation.latest = needsObject ? Program.instantiate(typeOf(latest)) : latest;
            method.setAccessible(true);
            Object result = method.invoke(Invocation.latest, arguments.toArray());
            parent.report(new Wire.Returned(PlainData.sendable(result), arguments, 0, 0));
        }
    }

    /** It reports nothing if there has been no call. */
    private record ReadFields() implements ChildJob<Map<String, @Nullable Object>> {
        @Override
        public void run(ClassLoader classes, Reporter<? super Map<String, @Nullable Object>> parent)
                throws IllegalAccessException {
            Object latest = Invocation.latest;
            if (latest == null) {
                return;
            }
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (Field field : typeOf(latest).getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                boolean isConstant = isStatic
                        && Modifier.isFinal(field.getModifiers())
                        && field.getType().isPrimitive();
                if (!field.isSynthetic() && !isConstant && (isStatic || !(latest instanceof Class<?>))) {
                    field.setAccessible(true);
                    fields.put(field.getName(), PlainData.sendable(field.get(latest)));
                }
            }
            parent.report(fields);
        }
    }
}
