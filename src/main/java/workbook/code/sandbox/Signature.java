package workbook.code.sandbox;

import workbook.code.source.Declaration;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;

/** What a method must match to count as one of a kata's. Static or not, private or not, makes no difference. */
record Signature(String name, MethodType type) {

    static Signature of(Method method) {
        return new Signature(
                method.getName(), MethodType.methodType(method.getReturnType(), method.getParameterTypes()));
    }

    /** Reads a signature that has come from the other JVM. */
    static Signature of(String name, String descriptor) {
        return new Signature(name, MethodType.fromMethodDescriptorString(descriptor, null));
    }

    Class<?> result() {
        return type.returnType();
    }

    boolean isSolution() {
        return name.equals("solution");
    }

    Optional<Method> findIn(Class<?> solver) {
        return findIn(solver, name);
    }

    /** For a file that has its own name for the method. */
    Optional<Method> findIn(Class<?> solver, String theirName) {
        for (Class<?> owner = solver; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(theirName) && fits(method) && !Modifier.isAbstract(method.getModifiers())) {
                    method.setAccessible(true);
                    return Optional.of(method);
                }
            }
        }
        return Optional.empty();
    }

    private boolean fits(Method method) {
        if (!isSolution()) {
            return type.equals(of(method).type);
        }
        return Results.canStandFor(method.getReturnType(), result())
                && Declaration.of(method)
                        .takes(type.parameterList().stream()
                                .map(Class::getSimpleName)
                                .toList());
    }
}
