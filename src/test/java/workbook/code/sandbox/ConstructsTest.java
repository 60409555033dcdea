package workbook.code.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import workbook.cli.CacheFolder;
import workbook.cli.Workbook;

/** {@code kata why} finds the fix, whatever parts of the language stand around it. In each file, a hit takes 2 s and not 1 s. */
class ConstructsTest {
    private static final String LOOP = """
        public int solution(int cacheSize, String[] cities) {
            List<String> cache = new ArrayList<>();
            int time = 0;
            for (String city : cities) {
                time += cost(cache.remove(city.toLowerCase()));
                cache.add(city.toLowerCase());
                if (cache.size() > cacheSize) cache.remove(0);
            }
            return time;
        }
        """;

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource({"EnumArguments.java, 'HIT(1), MISS(5);'", "EnumBodies.java, int seconds() { return 1; }"})
    void anEnumIsFixed(String file, String fixed) {
        Workbook.kata(
                        "why",
                        CacheFolder.CASES.resolve("solutions").resolve(file),
                        "--seed",
                        1,
                        "--reveal",
                        "--dir",
                        dir)
                .exits(1)
                .says(fixed);
    }

    static Stream<Arguments> constructs() {
        return Stream.of(
                Arguments.of(17, """
                import java.util.*;
                import java.util.function.*;
                class Solution {
                    sealed interface Result permits Hit, Miss { default int twice() { return seconds() << 1; } int seconds(); }
                    record Hit(int seconds, String... notes) implements Result { Hit { assert seconds > 0; seconds = Math.abs(seconds); } }
                    static final class Miss implements Result, AutoCloseable {
                        static int made;
                        static { made = 0; }
                        { made++; }
                        @Override public int seconds() { return 5; }
                        @Override public void close() {}
                    }
                    @interface Note { int[] value() default {3, 4}; }
                    enum Kind { HIT, MISS(0, 0) { @Override boolean hits() { return false; } }; Kind(int... spare) {} boolean hits() { return true; } }
                    class Box<T extends Comparable<? super T>> { T item; Box(T item) { super(); this.item = item; } }
                    @Note({3}) int cost(boolean found) {
                        int unused[] = {}, grid[][] = new int[1][];
                        var text = \"""
                            a
                            b\""";
                        record Local(int a, int b) {}
                        Supplier<Kind> kind = new Supplier<>() { public Kind get() { return found ? Kind.HIT : Kind.MISS; } };
                        BinaryOperator<Integer> first = (var a, var b) -> a;
                        IntFunction<int[]> make = int[]::new;
                        outer: do { for (;;) { switch (text) { case "", "b": continue outer; default: break outer; } } } while (false);
                        try (var miss = new Miss()) {
                            Object result = switch (kind.get()) { case HIT -> new Hit(2); case MISS -> { yield miss; } };
                            synchronized (this) { return result instanceof Result r && this.new Box<>("").item != null ? first.apply(r.seconds(), 0) : 0; }
                        } catch (IllegalStateException | ArithmeticException e) { throw e; } finally { make.apply(0); }
                    }
                """ + LOOP + "}"),
                Arguments.of(21, """
                import java.util.*;
                class Solution {
                    sealed interface Result {}
                    record Hit(int seconds) implements Result {}
                    record Miss(Hit inner, int more) implements Result {}
                    int cost(boolean found) {
                        Result result = found ? new Hit(2) : new Miss(new Hit(0), 5);
                        return switch (result) {
                            case null -> 0;
                            case Hit(int seconds) when seconds > 0 -> seconds;
                            case Hit other -> 0;
                            case Miss(Hit(var none), int more) -> more;
                        };
                    }
                """ + LOOP + "}"),
                Arguments.of(25, """
                import module java.base;
                class Solution {
                    record Pair(int a, int b) {}
                    static class Price { int value; Price(int given) { int same = given; super(); value = same; } }
                    int cost(boolean found) {
                        for (var _ : List.of(0)) {}
                        Object pair = new Pair(2, 0);
                        return found && pair instanceof Pair(int a, _) ? new Price(a).value : 5;
                    }
                """ + LOOP + "}"),
                Arguments.of(
                        25,
                        "int cost(boolean found) { return found ? 2 : 5; }\n" + LOOP
                                + "void main() { IO.println(cost(true)); }"));
    }

    @ParameterizedTest(name = "{index}: Java {0}")
    @MethodSource("constructs")
    void everyConstructIsTracedAndSearched(int java, String source) {
        Assumptions.assumeTrue(Runtime.version().feature() >= java);
        JsonNode result = Workbook.kata(
                        "why", Workbook.write(dir.resolve("Solution.java"), source), "--json", "--dir", dir)
                .exits(1)
                .json();
        assertFalse(result.get("trace").isEmpty(), result::toString);
        assertEquals(
                source.replaceFirst("(?<=[( ])2(?=[), ])", "1").strip(),
                result.get("fix").path("source").asString("").strip());
    }
}
