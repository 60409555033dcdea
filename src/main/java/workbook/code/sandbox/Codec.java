package workbook.code.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns numbers, strings and arrays of them into bytes and back. Java's own serialization would double the time that a
 * child JVM takes to start and to answer.
 */
final class Codec {
    private ByteBuffer bytes;

    private Codec(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Leaves the first {@code header} bytes blank. The buffer ends at its position. */
    static ByteBuffer encode(@Nullable Object value, int header) {
        Codec codec = new Codec(ByteBuffer.allocate(1 << 10).position(header));
        codec.write(value);
        return codec.bytes;
    }

    static @Nullable Object decode(byte[] bytes) throws ClassNotFoundException {
        return new Codec(ByteBuffer.wrap(bytes)).read();
    }

    /** Whether values of this type can be sent. */
    static boolean carries(Class<?> type) {
        return type.isArray()
                ? carries(type.getComponentType())
                : Set.of(Integer.class, Long.class, Double.class, Character.class, Boolean.class, String.class)
                        .contains(MethodType.methodType(type).wrap().returnType());
    }

    private void write(@Nullable Object value) {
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
        } else {
            room('[', 4).putInt(Array.getLength(value));
            write(value.getClass().getName());
            for (int i = 0; i < Array.getLength(value); i++) {
                write(value instanceof Object[] items ? items[i] : Array.get(value, i));
            }
        }
    }

    private @Nullable Object read() throws ClassNotFoundException {
        return switch (bytes.get()) {
            case '0' -> null;
            case 'i' -> readInts();
            case 'b' -> readBytes();
            case 'S' -> new String(readBytes(), UTF_8);
            case 'I' -> bytes.getInt();
            case 'J' -> bytes.getLong();
            case 'D' -> bytes.getDouble();
            case 'C' -> bytes.getChar();
            case 'T' -> true;
            case 'F' -> false;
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

    private byte[] readBytes() {
        byte[] raw = new byte[bytes.getInt()];
        bytes.get(raw);
        return raw;
    }

    private Object readArray() throws ClassNotFoundException {
        int length = bytes.getInt();
        Object array = Array.newInstance(Class.forName(String.valueOf(read())).getComponentType(), length);
        for (int i = 0; i < length; i++) {
            Array.set(array, i, read());
        }
        return array;
    }

    /** Writes the tag, with room for so many bytes after it. */
    private ByteBuffer room(char tag, int size) {
        if (bytes.remaining() <= size) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + size).put(bytes.flip());
        }
        return bytes.put((byte) tag);
    }
}
