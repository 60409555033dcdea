package workbook.cli;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import workbook.cli.Screen.Style;
import workbook.contract.Kata;
import workbook.input.Bundle;
import workbook.practice.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;

/** Bare {@code kata}, and what all the commands share. */
@Command(
        name = "kata",
        description = {
            "Java katas that tell you which rule your code broke, on a small drawn board.",
            "Without a command: starts or resumes practice, and shows the next red rule."
        },
        subcommands = {StartCommand.class, TestCommand.class, SolveCommand.class, JshellCommand.class},
        footer = {
            "",
            "Exit status: 0 fine, 1 your code falls short, 2 a bad call or unreadable input,",
            "3 the workbook's own fault."
        })
final class KataCommand implements Callable<Integer> {
    private static final Path DEFAULT_DIR = Bundle.home().resolve("practice");

    final InputStream in;
    final Screen out;
    final Screen err;

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder for your own files (default: practice).")
    Path dir = DEFAULT_DIR;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    KataCommand(InputStream in, Screen out, Screen err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    /** A red rule is what practice looks like, so it is no cause for a failing status here. */
    @Override
    public Integer call() {
        for (Kata<?> kata : practice().byLastSave(Katas.ALL)) {
            if (practice().start(kata)) {
                out.line(Style.BOLD, "Started " + kata.title() + ". The puzzle is in " + StartCommand.readme(kata));
                out.blank();
            }
            Run run = Run.onFile(kata, FeatureFile.of(kata), practice().solution(kata));
            new Report(out).show(run);
            if (run.failed() > 0) {
                out.line("Edit " + practice().solution(kata) + ", then run " + suggest(""));
                return Main.FINE;
            }
            out.blank();
        }
        out.line("Every kata is passed.");
        return Main.FINE;
    }

    PracticeFolder practice() {
        return new PracticeFolder(dir);
    }

    /** A command for the learner to type, on the practice folder that they are using. */
    String suggest(String command) {
        return (asTyped() + " " + command).strip()
                + (dir.equals(DEFAULT_DIR) ? "" : " --dir " + quoted(dir.toString()));
    }

    /** The launcher passes on how it was called. */
    static String asTyped() {
        String launcher = System.getProperty("kata.launcher");
        return launcher != null ? quoted(launcher) : "java -jar " + quoted(System.getProperty("java.class.path"));
    }

    static String quoted(String word) {
        if (word.matches("[\\p{L}\\d_./:@%+=,-]+")) {
            return word;
        }
        return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
