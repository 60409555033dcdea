package workbook.ui.jshell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.tool.JavaShellToolBuilder;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.SafeFiles;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.Language;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.StandardStream;

/** Starts the JDK's own JShell on our scripts. It gives JShell what the Maven plugin gives it in pom.xml. */
public final class JshellLauncher {
    private static final String ENCODED = "encoded.";
    private static final String START = "start.jsh";
    private static final String PROMPT = "prompt";
    private static final String CLASSES = "classes/";
    private static final String PLUGINS = "META-INF/services/com.sun.source.util.Plugin";
    private static final String MENU = "katas/start.jsh";
    private static final String FEEDBACK = "katas/feedback.jsh";

    private JshellLauncher() {}

    /** Opens the kata, or else a menu. Returns JShell's exit status. */
    public static int start(Optional<Kata> kata, PracticeFolder folder) throws Exception {
        if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
            throw new BadInput(message("jshell.noJshell", System.getProperty("java.home")));
        }
        Path files = Files.exists(Bundle.home().resolve(FEEDBACK)) ? Bundle.home() : unpackScripts();
        kata.filter(Kata::hasReference)
                .ifPresent(Kata::reference); // an error in the kata is better told before JShell starts
        Path temporary = unpack(ownFiles(kata));
        try {
            if (kata.isPresent()) {
                // JShell reads this file anew at each /reload, so it also has the packages that the learner adds later.
                Files.writeString(
                        temporary.resolve(START),
                        StartScript.of(kata.get()) + "/open "
                                + temporary.resolve(PROMPT).resolve(PromptClasses.IMPORTS) + "\n",
                        Charset.defaultCharset());
            }
            return start(kata.isPresent() ? temporary.resolve(START) : files.resolve(MENU), files, temporary, folder);
        } finally {
            SafeFiles.deleteTree(temporary);
        }
    }

    private static int start(Path script, Path files, Path temporary, PracticeFolder folder) throws Exception {
        return JavaShellToolBuilder.builder()
                .start(
                        "--class-path",
                        Stream.concat(
                                        Stream.of(
                                                        temporary.resolve(CLASSES),
                                                        Files.createDirectory(temporary.resolve(PROMPT)))
                                                .filter(Files::isDirectory),
                                        Bundle.withLibraries(Bundle.locationAsGiven()).stream())
                                .map(Path::toString)
                                .collect(Collectors.joining(File.pathSeparator)),
                        "--startup",
                        script.toString(),
                        "--feedback",
                        "pictures",
                        "-C--processor-path=" + temporary + File.pathSeparator + Bundle.location(),
                        "-C-Xplugin:" + SnippetSaver.NAME + " " + temporary,
                        property(TypedCode.PROPERTY, temporary),
                        property(PromptClasses.PROPERTY, temporary.resolve(PROMPT)),
                        property(JshellRuntime.FILES_PROPERTY, files),
                        property(CommandText.PROGRAM, CommandText.program()),
                        property(JshellRuntime.DIR_PROPERTY, folder.root()),
                        property(Language.PROPERTY, System.getProperty(Language.PROPERTY, "")),
                        property(Screen.CODES_PROPERTY, StandardStream.OUTPUT.takesCodes()),
                        files.resolve(FEEDBACK).toString(),
                        feedbackInOurLanguage(temporary).toString());
    }

    /** JShell reads this in the system's charset, and takes no escapes there. Where that lacks Korean, its replies stay English. */
    private static Path feedbackInOurLanguage(Path folder) throws IOException {
        String script = message("jshell.feedback");
        Charset system = Charset.defaultCharset();
        return Files.writeString(
                folder.resolve("feedback.jsh"), system.newEncoder().canEncode(script) ? script : "", system);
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

    /** The file that tells the compiler of {@link SnippetSaver}, and the kata's own classes. */
    private static Map<String, byte[]> ownFiles(Optional<Kata> chosen) {
        Map<String, byte[]> files = new HashMap<>(Map.of(PLUGINS, Bundle.bytes("jshell/" + PLUGINS)));
        chosen.ifPresent(kata -> kata.parts()
                .packed()
                .bytes()
                .forEach((name, bytes) -> files.put(CLASSES + name.replace('.', '/') + ".class", bytes)));
        return files;
    }

    /** Outside the clone, JShell still needs the scripts as files. */
    private static Path unpackScripts() {
        return unpack(Bundle.list("katas", ".jsh").stream().collect(Collectors.toMap(name -> name, Bundle::bytes)));
    }

    private static Path unpack(Map<String, byte[]> files) {
        try {
            Path folder = Files.createTempDirectory("kata");
            folder.toFile().deleteOnExit();
            for (String name : files.keySet()) {
                Path path = folder;
                Files.createDirectories(folder.resolve(name).getParent());
                for (Path part : Path.of(name)) {
                    path = path.resolve(part);
                    path.toFile().deleteOnExit();
                }
                Files.write(path, files.get(name));
            }
            return folder;
        } catch (IOException e) {
            throw new BadInput(message("jshell.cannotWriteFiles", System.getProperty("java.io.tmpdir")));
        }
    }
}
