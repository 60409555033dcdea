package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.File;
import java.nio.file.Path;
import org.apiguardian.api.API;
import workbook.contract.Kata;
import workbook.practice.PracticeFolder;

/** Writes commands so that the learner can paste them into their shell. */
@API(status = INTERNAL)
public final class CommandText {
    /** Tells JShell's second JVM how the workbook was called. */
    public static final String PROGRAM = "kata.program";

    private CommandText() {}

    /** One of our commands, on the practice folder that the learner is using. */
    public static String suggest(PracticeFolder folder, String command) {
        return (program() + " " + command).strip()
                + (folder.root().equals(PracticeFolder.usualRoot()) ? "" : " --dir " + quoted(folder.root()));
    }

    /** The workbook, as it was called. The launcher passes that on. */
    public static String program() {
        String launcher = System.getProperty("kata.launcher");
        return System.getProperty(
                PROGRAM,
                launcher != null ? quoted(launcher) : "java -jar " + quoted(System.getProperty("java.class.path")));
    }

    /** What to type for this kata. */
    public static String name(Kata<?> kata) {
        return quoted(kata.calledAs());
    }

    public static String quoted(Path file) {
        return quoted(file.toString());
    }

    public static String quoted(String word) {
        if (word.matches("[\\p{L}\\d_./:@%+=,-]+")) {
            return word;
        }
        return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
