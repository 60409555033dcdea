package workbook.code.sandbox;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;
import workbook.code.source.Declaration;

/** What a method must match to count as one of a kata's. It makes no difference whether it is static or private. */
public record Signature(String name, String descriptor) {
    public static Signature of(Method method) {
        return new Signature(
                method.getName(),
                MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                        .toMethodDescriptorString());
    }

    Class<?> result() {
        return type().returnType();
    }

    boolean isSolution() {
        return name.equals("solution");
    }

    /** A file may have its own name for the method. */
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
        if (descriptor.equals(of(method).descriptor)) {
            return true;
        }
        return isSolution()
                && Results.canStandFor(method.getReturnType(), result())
                && Declaration.of(method)
                        .takes(type().parameterList().stream()
                                .map(Class::getSimpleName)
                                .toList());
    }

    private MethodType type() {
        return MethodType.fromMethodDescriptorString(descriptor, null);
    }
}
