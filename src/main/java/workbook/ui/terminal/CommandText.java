package workbook.ui.terminal;

import java.io.File;
import java.nio.file.Path;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.text.Language;
import workbook.text.Windows;

/** Writes commands so that the learner can paste them into their shell. */
public final class CommandText {
    /** Tells JShell's second JVM how the workbook was called. */
    public static final String PROGRAM = "kata.program";

    private CommandText() {}

    /** One of our commands, with the practice folder and the language that the learner has asked for. */
    public static String suggest(PracticeFolder folder, String command) {
        return (program() + " " + command).strip()
                + (folder.root().equals(PracticeFolder.usualRoot()) ? "" : " --dir " + quoted(folder.root()))
                + Language.named(System.getProperty(Language.PROPERTY))
                        .map(language -> " --lang " + language.code())
                        .orElse("");
    }

    /** The workbook, as it was called. Each launcher passes that on, and kata.cmd uses the environment for it. */
    public static String program() {
        String launcher = System.getProperty("kata.launcher", System.getenv("KATA_LAUNCHER"));
        String classPath = System.getProperty("java.class.path");
        // Maven and IDEs run the workbook from many files, and do so in the clone.
        String byHand = classPath.contains(File.pathSeparator)
                ? "." + File.separator + "kata"
                : "java -jar " + quoted(classPath);
        return System.getProperty(PROGRAM, launcher != null ? quoted(launcher) : byHand);
    }

    /** What to type for this kata. */
    public static String name(Kata kata) {
        return quoted(kata.calledAs());
    }

    public static String quoted(Path file) {
        return quoted(file.toString());
    }

    public static String quoted(String word) {
        if (Windows.IS_THIS_SYSTEM) {
            // In PowerShell a quoted word is no command, so a backslash alone must not lead to quotes.
            return word.matches("[\\p{L}\\d_./\\\\:~+-]+") ? word : '"' + word + '"';
        }
        return word.matches("[\\p{L}\\d_./:@%+=,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
