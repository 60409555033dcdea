package workbook.solution;

import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a method must match to count as one of a kata's. Static or not, private or not, makes no difference. */
record Signature(Class<?> result, String name, List<Class<?>> parameters) implements Serializable {

    static Signature of(Method method) {
        return new Signature(method.getReturnType(), method.getName(), List.of(method.getParameterTypes()));
    }

    /** As the method stands in source code. */
    static String declaration(Method method) {
        return Arrays.stream(method.getParameters())
                .map(p -> p.getType().getSimpleName() + (p.isNamePresent() ? " " + p.getName() : ""))
                .collect(Collectors.joining(
                        ", ", method.getReturnType().getSimpleName() + " " + method.getName() + "(", ")"));
    }

    Optional<Method> findIn(Class<?> type) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (matches(method) && !Modifier.isAbstract(method.getModifiers())) {
                    method.setAccessible(true);
                    return Optional.of(method);
                }
            }
        }
        return Optional.empty();
    }

    private boolean matches(Method method) {
        return method.getName().equals(name)
                && method.getReturnType() == result
                && List.of(method.getParameterTypes()).equals(parameters);
    }
}
