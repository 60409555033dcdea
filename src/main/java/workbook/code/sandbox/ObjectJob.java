package workbook.code.sandbox;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;

/** Works on the object of the last call, in the child JVM: it calls any method by its name, or reads the fields. */
final class ObjectJob implements ChildJob {
    /** With no arguments it reads the fields. Otherwise they are the class's name, a method's name and its arguments. */
    @Override
    public void run(ClassLoader classes, List<Object> arguments, Reporter parent) throws ReflectiveOperationException {
        if (arguments.isEmpty()) {
            Optional<Object> latest = Invocation.latest();
            if (latest.isPresent()) {
                reportFields(latest.get(), parent);
            }
            return;
        }
        Object latest = Invocation.latest().orElse(classes.loadClass((String) arguments.get(0)));
        Object[] given = (Object[]) arguments.get(2);
        Method method = ObjectCalls.find(typeOf(latest), (String) arguments.get(1), given)
                .orElseThrow();
        boolean needsObject = latest instanceof Class<?> && !Modifier.isStatic(method.getModifiers());
        Object target = needsObject ? Program.instantiate(typeOf(latest)) : latest;
        Invocation.remember(target);
        method.setAccessible(true);
        parent.report(ChildJob.sendable(method.invoke(target, given)), given);
    }

    /** The first report says that there is an object. Each later one has a field's name and its value. */
    private static void reportFields(Object latest, Reporter parent) throws IllegalAccessException {
        parent.report();
        for (Field field : typeOf(latest).getDeclaredFields()) {
            if (!field.isSynthetic() && (Modifier.isStatic(field.getModifiers()) || !(latest instanceof Class<?>))) {
                field.setAccessible(true);
                boolean isConstant = Modifier.isStatic(field.getModifiers())
                        && Modifier.isFinal(field.getModifiers())
                        && field.getType().isPrimitive();
                if (!isConstant) {
                    parent.report(field.getName(), ChildJob.sendable(field.get(latest)));
                }
            }
        }
    }

    private static Class<?> typeOf(Object latest) {
        return latest instanceof Class<?> type ? type : latest.getClass();
    }
}
