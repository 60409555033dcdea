package workbook.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.text.Bundle;
import workbook.text.Windows;

/** Does the parts of {@code kata.cmd} that cmd cannot do well. */
final class CmdLauncher {
    /** The exit status that asks kata.cmd to build the jar and start it again. */
    static final int OUTDATED = 75;

    /** Only kata.cmd sets this property. It is true if the launcher can still build. */
    private static final String BUILDS = "kata.builds";

    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"?|[^ \\t\"])++");

    private CmdLauncher() {}

    /** Whether kata.cmd can build a new jar, and this one is older than its sources. */
    static boolean mustBuild() {
        return Boolean.getBoolean(BUILDS) && isOutdated(Bundle.location());
    }

    /** The launchers leave kata.built with the time at which their build began. A build by hand leaves only the jar. */
    static boolean isOutdated(Path jar) {
        Path stamp = jar.resolveSibling("kata.built");
        long built = (Files.exists(stamp) ? stamp : jar).toFile().lastModified();
        return Stream.of("pom.xml", "src/main", "features", "katas")
                .anyMatch(source -> hasChanged(jar.resolve("../..").normalize().resolve(source), built));
    }

    /**
     * Java may have lost letters of its arguments, or have misread a quoted folder that ends in a backslash. So kata.cmd
     * puts a copy of them in the environment.
     */
    static String[] arguments(String[] fromJava) {
        String typed = System.getProperty(BUILDS) == null ? null : System.getenv("KATA_ARGUMENTS");
        return typed != null && (Windows.codePageLacks(typed) || typed.contains("\\\"")) ? split(typed) : fromJava;
    }

    /** Without kata.cmd, Java takes the "?" of each lost letter for a wildcard, and may find other files than were meant. */
    static boolean hasGuessedNames(String[] fromJava) {
        return System.getProperty(BUILDS) == null
                && Windows.codePageLacks("가")
                && System.getProperty("sun.java.command", "").contains("?")
                && !String.join(" ", fromJava).contains("?");
    }

    static String[] split(String commandLine) {
        return WORD.matcher(commandLine)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toArray(String[]::new);
    }

    /** A folder counts too, because its time changes when a file in it is deleted. */
    private static boolean hasChanged(Path source, long since) {
        try (Stream<Path> newer = Files.find(
                source,
                Integer.MAX_VALUE,
                (file, about) -> about.lastModifiedTime().toMillis() > since)) {
            return newer.findAny().isPresent();
        } catch (IOException | UncheckedIOException changing) {
            return true;
        }
    }
}
