package workbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import workbook.catalog.Catalog;
import workbook.code.sandbox.Jvms;
import workbook.code.sandbox.SpareJvms;
import workbook.kata.Kata;
import workbook.ui.terminal.Screen;

/** Drives the command line as a user does, inside the tests' JVM. */
public final class Workbook {
    /** Time enough for a small call to start, for the tests in which one never ends. */
    public static final Duration SHORT_LIMIT = Duration.ofMillis(500);

    public static final Catalog CATALOG = new Catalog(SpareJvms.WITH_FULL_TIME);

    private Workbook() {}

    public static List<Kata> katas() {
        return CATALOG.all();
    }

    public static Result kata(Object... args) {
        return typing("", args);
    }

    public static Result typing(String input, Object... args) {
        return run(CATALOG, SpareJvms.WITH_FULL_TIME, input, args);
    }

    public static Result withCatalog(Catalog catalog, Object... args) {
        return run(catalog, SpareJvms.WITH_FULL_TIME, "", args);
    }

    /** With a catalog of its own, as in a new process, so that a user's kata folder is read anew and does not stay. */
    public static Result alone(Object... args) {
        try (Catalog catalog = new Catalog(SpareJvms.WITH_FULL_TIME)) {
            return withCatalog(catalog, args);
        }
    }

    /** Each call to the learner's code gets the time that {@code timeAllowed} gives it, whatever the screen says. */
    public static Result withTime(UnaryOperator<Duration> timeAllowed, Object... args) {
        return run(CATALOG, new SpareJvms(timeAllowed), "", args);
    }

    public static Result withJvms(Jvms jvms, Object... args) {
        return run(CATALOG, jvms, "", args);
    }

    public static Result run(Catalog catalog, Jvms jvms, String input, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                withDir(Stream.of(args).map(Object::toString).toList()),
                new Context(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        new Screen(new PrintWriter(out)),
                        new Screen(new PrintWriter(err)),
                        catalog,
                        jvms));
        return new Result(status, unix(out), unix(err));
    }

    public static ProcessBuilder inOwnJvm(Path folder, String option, Object... args) {
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return new ProcessBuilder(Stream.concat(java, Stream.of(args).map(Object::toString))
                        .toList())
                .directory(folder.toFile());
    }

    public static Result finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8).replace("\r\n", "\n");
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8).replace("\r\n", "\n");
        return new Result(process.waitFor(), out, err);
    }

    /** Types the lines into the real JShell, and returns its screen. */
    public static Result inJshell(Object kata, Path dir, String typed) throws Exception {
        ProcessBuilder builder = inOwnJvm(
                        Path.of("").toAbsolutePath(), "-Djava.util.prefs.userRoot=" + dir, "jshell", kata, "--dir", dir)
                .redirectInput(write(dir.resolve("typed"), typed + "/exit\n").toFile())
                .redirectErrorStream(true);
        // This reaches JShell's second JVM too.
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        return finish(builder.start()).exits(0);
    }

    /** The reference's source, with each given text replaced by the one after it. */
    public static String reference(String kata, String... replacements) {
        try {
            String source = Files.readString(Path.of("katas", kata, "Reference.java"))
                    .replace("class Reference", "class Solution");
            for (int i = 0; i < replacements.length; i += 2) {
                assertTrue(source.contains(replacements[i]), replacements[i]);
                source = source.replace(replacements[i], replacements[i + 1]);
            }
            return source;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Renames the starter's step methods, as in a file of someone's own design. */
    public static String onlySolution(Kata kata, String source) {
        return Stream.of(kata.methods().getMethods())
                .map(method -> method.getName())
                .filter(name -> !name.equals("solution"))
                .reduce(source, (text, name) -> text.replace(name, name + "MyWay"));
    }

    public static Kata named(String id) {
        return CATALOG.named(id);
    }

    public static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** No test may read or write the practice folder of whoever runs it. */
    private static String[] withDir(List<String> args) {
        Stream<String> dir = args.contains("--dir") ? Stream.of() : Stream.of("--dir", "target/no-practice");
        return Stream.concat(dir, args.stream()).toArray(String[]::new);
    }

    private static String unix(StringWriter text) {
        return text.toString().replace("\r\n", "\n");
    }

    public record Result(int status, String out, String err) {
        public Result exits(int expected) {
            assertEquals(expected, status, out + err);
            assertFalse((out + err).contains("\tat "), out + err);
            return this;
        }

        /** The words are on standard output, wherever the lines break, and with either separator in a path. */
        public Result says(String... words) {
            return holds(out, words);
        }

        /** As {@link #says}, for standard error. */
        public Result warns(String... words) {
            return holds(err, words);
        }

        private Result holds(String stream, String... words) {
            for (String expected : words) {
                assertTrue(
                        has(stream, expected),
                        () -> "No \"" + expected + "\" in the right stream.\nOutput:\n" + out + "Error:\n" + err);
            }
            return this;
        }

        private static boolean has(String stream, String words) {
            String screen = stream.replace(File.separatorChar, '/');
            return (screen.replace('\n', ' ') + screen.replaceAll("\n *", " "))
                    .contains(words.replace(File.separatorChar, '/'));
        }

        /** A verdict goes to standard output, and bad input to standard error. */
        public Result ends(int expected, String words) {
            return exits(expected).holds(expected == 2 ? err : out, words);
        }

        public Result draws(String lines) {
            assertTrue(out.contains(lines), () -> "Expected:\n" + lines + "in:\n" + out + err);
            return this;
        }

        public Result fitsOneScreen() {
            assertTrue(out.lines().count() <= 30, out);
            assertTrue(out.lines().allMatch(line -> line.length() <= 80 || line.contains(".java")), out);
            return this;
        }

        public JsonNode json() {
            assertEquals(1, out.lines().count(), out);
            return JsonMapper.shared().readTree(out);
        }
    }
}
