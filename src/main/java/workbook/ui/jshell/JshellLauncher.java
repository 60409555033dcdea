package workbook.ui.jshell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import jdk.jshell.tool.JavaShellToolBuilder;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.Bundle;
import workbook.kata.KataFiles;
import workbook.practice.folder.PracticeFolder;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.StandardStream;

/** Starts the JDK's own JShell on our scripts. It gives JShell what the Maven plugin gives it in pom.xml. */
public final class JshellLauncher {
    private static final String ENCODED = "encoded.";
    private static final String MENU = "katas/start.jsh";
    private static final String FEEDBACK = "katas/feedback.jsh";

    private JshellLauncher() {}

    /** Opens the kata, or else a menu. Returns JShell's exit status. */
    public static int start(Optional<Kata<?>> kata, PracticeFolder folder) throws Exception {
        if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
            throw new BadInput("The Java in " + System.getProperty("java.home")
                    + " has no JShell. Install a JDK, 17 or newer, and set JAVA_HOME to it.");
        }
        Path files = Files.exists(Bundle.home().resolve(FEEDBACK)) ? Bundle.home() : unpackScripts();
        Path snippets = snippetFolder();
        return JavaShellToolBuilder.builder()
                .start(
                        "--class-path",
                        Bundle.withLibraries(Bundle.locationAsGiven()).stream()
                                .map(Path::toString)
                                .collect(Collectors.joining(File.pathSeparator)),
                        "--startup",
                        kata.map(chosen -> startScript(chosen, files, snippets))
                                .orElse(files.resolve(MENU))
                                .toString(),
                        "--feedback",
                        "pictures",
                        "-C--processor-path=" + snippets + File.pathSeparator + Bundle.location(),
                        "-C-Xplugin:" + SnippetSaver.NAME + " " + snippets,
                        property(TypedCode.PROPERTY, snippets),
                        property(JshellRuntime.FILES_PROPERTY, files),
                        property(CommandText.PROGRAM, CommandText.program()),
                        property(JshellRuntime.DIR_PROPERTY, folder.root()),
                        property(Screen.CODES_PROPERTY, StandardStream.OUTPUT.takesCodes()),
                        files.resolve(FEEDBACK).toString());
    }

    /** Sets a property in JShell's second JVM. The value is encoded, because Windows would lose letters and quotes of it. */
    private static String property(String name, Object value) {
        return "-R-D" + ENCODED + name + "=" + URLEncoder.encode(value.toString(), UTF_8);
    }

    /** In the second JVM, gives those properties their plain names and values. */
    static void decodeProperties() {
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith(ENCODED))
                .forEach(name -> System.setProperty(
                        name.substring(ENCODED.length()), URLDecoder.decode(System.getProperty(name), UTF_8)));
    }

    private static Path startScript(Kata<?> kata, Path files, Path temporary) {
        if (kata.folder().isEmpty()) {
            return files.resolve(new KataFiles(kata).startScript());
        }
        kata.reference(); // an error in the folder is better told before JShell starts
        try {
            Path script = Files.writeString(temporary.resolve("start.jsh"), StartScript.of(kata));
            script.toFile().deleteOnExit();
            return script;
        } catch (IOException e) {
            throw noRoom();
        }
    }

    /** Outside the clone, JShell still needs the scripts as files. */
    private static Path unpackScripts() {
        return unpack(Bundle.list("katas", ".jsh"), "");
    }

    /** A new folder for the typed snippets. It also holds the file that tells the compiler of {@link SnippetSaver}. */
    private static Path snippetFolder() {
        return unpack(List.of("META-INF/services/com.sun.source.util.Plugin"), "jshell/");
    }

    private static Path unpack(List<String> names, String under) {
        try {
            Path folder = Files.createTempDirectory("kata");
            folder.toFile().deleteOnExit();
            for (String name : names) {
                Path path = folder;
                Files.createDirectories(folder.resolve(name).getParent());
                for (Path part : Path.of(name)) {
                    path = path.resolve(part);
                    path.toFile().deleteOnExit();
                }
                Files.writeString(path, Bundle.read(under + name));
            }
            return folder;
        } catch (IOException e) {
            throw noRoom();
        }
    }

    private static BadInput noRoom() {
        return new BadInput("JShell needs some files in " + System.getProperty("java.io.tmpdir")
                + ", and they cannot be written. Free some space there, or make it writable.");
    }
}
