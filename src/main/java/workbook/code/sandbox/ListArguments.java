package workbook.code.sandbox;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.TreeSet;
import java.util.stream.Stream;
import workbook.text.PlainTypes;

/** Inputs travel as arrays. This gives a method the lists and the boxed values that it declares in their place. */
final class ListArguments {
    private ListArguments() {}

    /** An argument that fits as it is stays the same object, so that the caller sees what the method writes to it. */
    static Object[] of(Method method, Object[] arguments) throws ReflectiveOperationException {
        Object[] fitting = arguments.clone();
        Class<?>[] types = method.getParameterTypes();
        for (int i = 0; i < fitting.length; i++) {
            if (!types[i].isPrimitive() && !types[i].isInstance(fitting[i])) {
                fitting[i] = as(method.getGenericParameterTypes()[i], fitting[i]);
            }
        }
        return fitting;
    }

    private static Object as(Type type, Object value) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType list) {
            Collection<Object> items = empty((Class<?>) list.getRawType());
            for (Object item : PlainTypes.items(value)) {
                items.add(as(list.getActualTypeArguments()[0], item));
            }
            return items;
        }
        if (type instanceof Class<?> array && array.isArray() && !array.isInstance(value)) {
            Object items = Array.newInstance(array.getComponentType(), Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); i++) {
                Array.set(items, i, as(array.getComponentType(), Array.get(value, i)));
            }
            return items;
        }
        return type == Long.class ? (Object) ((Number) value).longValue() : value;
    }

    // Every such type is a collection, and only LinkedList is both a queue and a list.
    @SuppressWarnings({"unchecked", "JdkObsolete"})
    private static Collection<Object> empty(Class<?> type) throws ReflectiveOperationException {
        if (!type.isInterface()) {
            return (Collection<Object>) type.getConstructor().newInstance();
        }
        return Stream.<Collection<Object>>of(
                        new ArrayList<>(), new LinkedList<>(), new LinkedHashSet<>(), new TreeSet<>())
                .filter(type::isInstance)
                .findFirst()
                .orElseThrow();
    }
}
