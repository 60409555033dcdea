package workbook.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import jdk.jshell.tool.JavaShellToolBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.input.Bundle;

@Command(
        name = "jshell",
        description = "Take a kata's lessons in JShell, and try its methods one by one.",
        footer = {"", "Example: kata jshell blocks"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class JshellCommand implements Callable<Integer> {
    private static final String MENU = "katas/start.jsh";
    private static final String FEEDBACK = "katas/feedback.jsh";

    @ParentCommand
    KataCommand root;

    @Parameters(
            paramLabel = "KATA",
            arity = "0..1",
            converter = Katas.class,
            completionCandidates = Katas.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: a menu).")
    @Nullable
    Kata<?> kata;

    /** Gives JShell what the Maven plugin gives it in pom.xml. */
    @Override
    public Integer call() throws Exception {
        if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
            throw new BadInput("The Java in " + System.getProperty("java.home")
                    + " has no JShell. Install a JDK, 17 or newer, and set JAVA_HOME to it.");
        }
        Path files = Files.exists(Bundle.home().resolve(FEEDBACK)) ? Bundle.home() : unpackScripts();
        return JavaShellToolBuilder.builder()
                .start(
                        "--class-path",
                        Bundle.location().toString(),
                        "--startup",
                        files.resolve(kata == null ? MENU : Shell.startScript(kata))
                                .toString(),
                        "--feedback",
                        "pictures",
                        "-R-D" + Shell.FILES_PROPERTY + "=" + files,
                        "-R-D" + Shell.DIR_PROPERTY + "=" + root.dir,
                        "-R-D" + Terminal.PROPERTY + "=" + (Terminal.OUTPUT.isAttached() ? "1" : ""),
                        files.resolve(FEEDBACK).toString());
    }

    /** Outside the clone, JShell still needs the scripts as files. */
    private static Path unpackScripts() {
        try {
            Path folder = Files.createTempDirectory("kata");
            folder.toFile().deleteOnExit();
            for (String script : Bundle.list("katas", ".jsh")) {
                Path path = folder;
                Files.createDirectories(folder.resolve(script).getParent());
                for (Path name : Path.of(script)) {
                    path = path.resolve(name);
                    path.toFile().deleteOnExit();
                }
                Files.writeString(path, Bundle.read(script));
            }
            return folder;
        } catch (IOException e) {
            throw new BadInput("Cannot unpack the lessons into " + System.getProperty("java.io.tmpdir")
                    + ". Free some space there, or run this from the workbook's own folder.");
        }
    }
}
