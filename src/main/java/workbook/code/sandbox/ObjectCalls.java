package workbook.code.sandbox;

import workbook.code.source.Declaration;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Request;

/**
 * Calls any method of a learner's class, and reads its fields. Both work on the object of the last call. A value that is
 * not plain data comes back as its text.
 */
public record ObjectCalls(Submission submission, Duration limit, Consumer<String> printed) {
    /** Array arguments show what the method wrote to them. Throws {@link Fault} if it gives no result. */
    public @Nullable Object call(String name, Object[] arguments) {
        Class<?> type = submission.program().load(false);
        if (Stream.of(arguments).anyMatch(argument -> argument == null || !Codec.carries(argument.getClass()))) {
            throw new BadInput(
                    "Your code runs in another JVM, so give it only numbers, letters, strings and arrays of them.");
        }
        if (find(type, name, arguments).isEmpty()) {
            String methods = Stream.of(type.getDeclaredMethods())
                    .filter(method -> !method.isSynthetic())
                    .map(method -> "\n  " + Declaration.of(method))
                    .sorted()
                    .collect(Collectors.joining());
            throw new BadInput("Your class has no " + name + " that takes these arguments. It has:" + methods);
        }
        Object[] reply = run(List.of(type.getName(), name, arguments)).get(0);
        LearnerSolver.copyBack(List.of((Object[]) reply[1]), arguments);
        return reply[0];
    }

    /** By name, in the order of the class, without the constants. */
    public Map<String, @Nullable Object> fields() {
        List<Object[]> reports = run(List.of());
        if (reports.isEmpty()) {
            throw new BadInput(
                    "Your code has not run since it was last saved or stopped. Call mine.solution(...) first.");
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        reports.stream().skip(1).forEach(field -> fields.put((String) field[0], field[1]));
        return fields;
    }

    /** A method that takes the arguments as they are, or else one to which Java can widen them. */
    static Optional<Method> find(Class<?> type, String name, Object[] arguments) {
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

    private List<Object[]> run(List<Object> arguments) {
        Workshop workshop = submission.workshop();
        List<Object[]> reports = new ArrayList<>();
        Request request = Request.forJob(ObjectJob.class, arguments, workshop.millisAllowed(limit));
        ChildKeeper.Response response = workshop.child().callOnce(submission.program(), request, (fields, text) -> {
            reports.add(fields);
            printed.accept(text);
        });
        printed.accept(response.printed());
        if (response.reply().ending() != Ending.RETURNED) {
            throw Crash.explain(response.reply(), submission.sources(), limit, response.flooded());
        }
        return reports;
    }
}
