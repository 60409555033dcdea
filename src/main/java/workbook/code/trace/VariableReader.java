package workbook.code.trace;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.PlainData;

/** Reads the local variables of a call and the fields of the learner's classes, inside the child JVM. */
final class VariableReader {
    private final List<Site> sites;
    private final ArrayWindows windows = new ArrayWindows();

    /** Only classes whose code has begun to run, because reading a static field would initialise any other. */
    private final Set<Class<?>> classes = new LinkedHashSet<>();

    /** The object on which the traced method was called. Its fields are shown in every call. */
    private @Nullable Object solution;

    VariableReader(List<Site> sites) {
        this.sites = sites;
    }

    void meet(Class<?> owner, TracedCall call) {
        classes.add(owner);
        if (call.depth == 0 && hasThis(call)) {
            solution = call.locals[0];
        }
    }

    /** Snapshots by name. An object of the learner's gives one for each of its fields, so that its arrays can be drawn. */
    @SuppressWarnings("ReferenceEquality") // the learner's equals must not be called
    Map<String, Object> read(TracedCall call) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < call.locals.length; i++) {
            if (solution == null || call.locals[i] != solution) {
                add(sites.get(call.site).locals().get(i), call.locals[i], values);
            }
        }
        if (solution != null) {
            Snapshot.fields(solution)
                    .forEach((name, value) -> add(values.containsKey(name) ? "this." + name : name, value, values));
        }
        for (Class<?> type : classes) {
            for (Field field : type.isEnum() ? new Field[0] : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    String name = field.getName();
                    add(
                            values.containsKey(name) ? type.getSimpleName() + "." + name : name,
                            Snapshot.read(field, null),
                            values);
                }
            }
        }
        return values;
    }

    /** A whole copy of the call's arguments as they are now. It is null if they are too large for a snapshot. */
    Object @Nullable [] exactArguments(TracedCall call) {
        Object[] arguments = Arrays.copyOfRange(call.entryLocals, hasThis(call) ? 1 : 0, call.entryLocals.length);
        return Stream.of(arguments).allMatch(value -> new Value(Snapshot.of(value)).isWhole())
                ? PlainData.copy(arguments)
                : null;
    }

    private boolean hasThis(TracedCall call) {
        return sites.get(call.site).locals().indexOf("this") == 0;
    }

    private void add(String name, @Nullable Object value, Map<String, Object> values) {
        if (value != null && Snapshot.isLearnersObject(value)) {
            Snapshot.fields(value).forEach((field, inner) -> values.put(name + "." + field, windows.snapshot(inner)));
        } else {
            values.put(name, windows.snapshot(value));
        }
    }
}
