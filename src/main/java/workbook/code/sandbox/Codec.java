package workbook.code.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns plain values, lists, maps, and our own records and enums into bytes and back. Java's own serialization would
 * double the time that a child JVM takes to start and to answer.
 */
final class Codec {
    /** More texts than this travel as one, which is several times quicker. */
    private static final int MANY = 100;

    private static final Map<String, Class<?>> TYPES = new ConcurrentHashMap<>();
    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

    /** How a record is taken apart and put together. Looking that up for each message would be slow. */
    private record Shape(List<Field> fields, Constructor<?> constructor) {}

    private ByteBuffer bytes;

    private Codec(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Leaves the first {@code header} bytes blank. The buffer ends at its position. */
    static ByteBuffer encode(@Nullable Object value, int header) throws ReflectiveOperationException {
        Codec codec = new Codec(ByteBuffer.allocate(1 << 10).position(header));
        codec.write(value);
        return codec.bytes;
    }

    static @Nullable Object decode(byte[] bytes) throws ReflectiveOperationException {
        return new Codec(ByteBuffer.wrap(bytes)).read();
    }

    /** Whether values of this type are plain data, which a learner's code may give or get. */
    static boolean carries(Class<?> type) {
        return type.isArray()
                ? carries(type.getComponentType())
                : Set.of(Integer.class, Long.class, Double.class, Character.class, Boolean.class, String.class)
                        .contains(MethodType.methodType(type).wrap().returnType());
    }

    private void write(@Nullable Object value) throws ReflectiveOperationException {
        if (value == null) {
            room('0', 0);
        } else if (value instanceof int[] numbers) {
            room('i', 4 + 4 * numbers.length).putInt(numbers.length);
            for (int number : numbers) {
                bytes.putInt(number);
            }
        } else if (value instanceof byte[] raw) {
            room('b', 4 + raw.length).putInt(raw.length).put(raw);
        } else if (value instanceof String text) {
            byte[] raw = text.getBytes(UTF_8);
            room('S', 4 + raw.length).putInt(raw.length).put(raw);
        } else if (value instanceof String[] texts
                && texts.length > MANY
                && !Arrays.asList(texts).contains(null)) {
            room('W', 0);
            write(String.join("", texts));
            write(Stream.of(texts).mapToInt(String::length).toArray());
        } else if (value instanceof Integer number) {
            room('I', 4).putInt(number);
        } else if (value instanceof Long number) {
            room('J', 8).putLong(number);
        } else if (value instanceof Double number) {
            room('D', 8).putDouble(number);
        } else if (value instanceof Character letter) {
            room('C', 2).putChar(letter);
        } else if (value instanceof Boolean truth) {
            room(truth ? 'T' : 'F', 0);
        } else if (value instanceof Enum<?> constant) {
            room('E', 0);
            write(constant.getDeclaringClass().getName());
            write(Arrays.asList(constant.getDeclaringClass().getEnumConstants()).indexOf(constant));
        } else if (value instanceof Record) {
            room('R', 0);
            write(value.getClass().getName());
            for (Field field : shapeOf(value.getClass().getName()).fields()) {
                write(field.get(value));
            }
        } else if (value instanceof List<?> items) {
            room('L', 0);
            write(items.toArray(new Object[0]));
        } else if (value instanceof Map<?, ?> map) {
            room('M', 4).putInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey());
                write(entry.getValue());
            }
        } else {
            int length = Array.getLength(value);
            room('[', 4).putInt(length);
            write(value.getClass().getName());
            for (int i = 0; i < length; i++) {
                write(value instanceof Object[] items ? items[i] : Array.get(value, i));
            }
        }
    }

    private @Nullable Object read() throws ReflectiveOperationException {
        return switch (bytes.get()) {
            case '0' -> null;
            case 'i' -> readInts();
            case 'b' -> readBytes();
            case 'S' -> new String(readBytes(), UTF_8);
            case 'W' -> readTexts();
            case 'I' -> bytes.getInt();
            case 'J' -> bytes.getLong();
            case 'D' -> bytes.getDouble();
            case 'C' -> bytes.getChar();
            case 'T' -> true;
            case 'F' -> false;
            case 'E' -> readEnum();
            case 'R' -> readRecord();
            case 'L' -> Arrays.asList((Object[]) requireNonNull(read()));
            case 'M' -> readMap();
            default -> readArray();
        };
    }

    private int[] readInts() {
        int[] numbers = new int[bytes.getInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = bytes.getInt();
        }
        return numbers;
    }

    private String[] readTexts() throws ReflectiveOperationException {
        String all = String.valueOf(read());
        int[] lengths = (int[]) requireNonNull(read());
        String[] texts = new String[lengths.length];
        for (int i = 0, start = 0; i < texts.length; start += lengths[i++]) {
            texts[i] = all.substring(start, start + lengths[i]);
        }
        return texts;
    }

    private byte[] readBytes() {
        byte[] raw = new byte[bytes.getInt()];
        bytes.get(raw);
        return raw;
    }

    private Object readArray() throws ReflectiveOperationException {
        int length = bytes.getInt();
        Object array = Array.newInstance(typeNamed(String.valueOf(read())).getComponentType(), length);
        for (int i = 0; i < length; i++) {
            if (array instanceof Object[] items) {
                items[i] = read(); // many times quicker than Array.set
            } else {
                Array.set(array, i, read());
            }
        }
        return array;
    }

    private Object readEnum() throws ReflectiveOperationException {
        Object[] constants = typeNamed(String.valueOf(read())).getEnumConstants();
        return constants[(int) requireNonNull(read())];
    }

    private Object readRecord() throws ReflectiveOperationException {
        Shape shape = shapeOf(String.valueOf(read()));
        @Nullable Object[] values = new Object[shape.fields().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = read();
        }
        return shape.constructor().newInstance(values);
    }

    private Object readMap() throws ReflectiveOperationException {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int left = bytes.getInt(); left > 0; left--) {
            map.put(read(), read());
        }
        return map;
    }

    private static Class<?> typeNamed(String name) throws ClassNotFoundException {
        Class<?> type = TYPES.get(name);
        if (type == null) {
            type = Class.forName(name);
            TYPES.put(name, type);
        }
        return type;
    }

    private static Shape shapeOf(String name) throws ReflectiveOperationException {
        Shape shape = SHAPES.get(name);
        if (shape == null) {
            Class<?> type = Class.forName(name);
            List<Field> fields = new ArrayList<>();
            List<Class<?>> types = new ArrayList<>();
            for (RecordComponent component : type.getRecordComponents()) {
                fields.add(type.getDeclaredField(component.getName()));
                types.add(component.getType());
            }
            shape = new Shape(fields, type.getDeclaredConstructor(types.toArray(new Class<?>[0])));
            AccessibleObject.setAccessible(fields.toArray(new Field[0]), true);
            shape.constructor().setAccessible(true);
            SHAPES.put(name, shape);
        }
        return shape;
    }

    /** Writes the tag, with room for so many bytes after it. */
    private ByteBuffer room(char tag, int size) {
        if (bytes.remaining() <= size) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + size).put(bytes.flip());
        }
        return bytes.put((byte) tag);
    }
}
