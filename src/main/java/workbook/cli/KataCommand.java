package workbook.cli;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.practice.History;
import workbook.practice.Practice;
import workbook.practice.PracticeFolder;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.solution.Workshop;

/** Bare {@code kata}, and what all the commands share. */
@Command(
        name = "kata",
        description = {
            "Java katas that tell you which rule your code broke, on a small drawn board.",
            "Without a command: starts or resumes practice. On a terminal, it watches."
        },
        subcommands = {
            StartCommand.class,
            WatchCommand.class,
            TestCommand.class,
            CheckCommand.class,
            GradeCommand.class,
            HintCommand.class,
            SolutionCommand.class,
            ListCommand.class,
            ResetCommand.class,
            UndoCommand.class,
            StepsCommand.class,
            SolveCommand.class,
            JshellCommand.class,
            BookCommand.class,
            CompletionCommand.class
        },
        footer = {
            "",
            "Exit status: 0 fine, 1 your code or scenarios fall short,",
            "2 a bad call or unreadable input, 3 the workbook's own fault.",
            "",
            "Example: kata check Solution.java"
        })
final class KataCommand implements Callable<Integer> {
    private static final Path DEFAULT_DIR = PracticeFolder.usualRoot();

    final InputStream in;
    final Screen out;
    final Screen err;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable Practice practice;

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

    @Option(names = "--version", description = "Show the version.")
    boolean version;

    KataCommand(InputStream in, Screen out, Screen err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        if (version) {
            out.line("kata "
                    + Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "(not packaged)")
                    + " on Java " + Runtime.version());
            return Main.FINE;
        }
        Kata<?> current = practice().current();
        return Terminal.OUTPUT.isAttached() ? new Watch(this, false).from(current) : showRedRule(current);
    }

    /** A red rule is what practice looks like, so it is no cause for a failing status here. */
    private int showRedRule(Kata<?> first) {
        try (Workshop workshop = Workshop.withChild()) {
            Kata<?> kata = first;
            do {
                if (practice().choose(kata)) {
                    out.line(Style.BOLD, started(kata));
                    out.blank();
                }
                Run run = run(kata, workshop);
                Coach coach = new Coach(this, out, kata);
                coach.show(run);
                Optional<String> task = coach.nextTask(run, workshop);
                if (task.isPresent()) {
                    out.line(task.get() + ", then run " + suggest(""));
                    out.line("For a verdict on every save, run " + suggest("watch"));
                    return Main.FINE;
                }
                out.blank();
                kata = practice().after(kata);
            } while (!kata.equals(first));
        }
        out.line("Every kata is passed.");
        return Main.FINE;
    }

    Practice practice() {
        if (practice == null) {
            practice = new Practice(new PracticeFolder(dir), Katas.ALL, warnings::add);
        }
        return practice;
    }

    /** Gives the warnings about the practice folder that have not been shown yet. */
    List<String> warnings() {
        List<String> unshown = List.copyOf(warnings);
        warnings.clear();
        return unshown;
    }

    /** Runs all the scenarios, the learner's and ours, on the learner's file. */
    Run run(Kata<?> kata) {
        try (Workshop workshop = Workshop.withChild()) {
            return run(kata, workshop);
        }
    }

    Run run(Kata<?> kata, Workshop workshop) {
        requireStarted(kata);
        return practice().run(kata, workshop);
    }

    Path requireStarted(Kata<?> kata) {
        Path file = practice().folder().solution(kata);
        if (!practice().folder().isStarted(kata)) {
            throw new BadInput("There is no " + file + "\nFor the starter: " + suggest("start " + kata.id())
                    + (new History(practice().folder(), kata).isEmpty()
                            ? ""
                            : "\nFor the version last put aside: " + suggest("undo " + kata.id())));
        }
        return file;
    }

    String fileToEdit(Run run) {
        return run.scenarioAtFault()
                .map(Scenario::place)
                .orElse(practice().folder().solution(run.kata()).toString());
    }

    String started(Kata<?> kata) {
        return "Started " + kata.title()
                + (kata.isWarmUp()
                        ? ", an optional warm-up for " + practice().after(kata).id()
                        : "") + ". The puzzle is in " + practice().folder().readme(kata);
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
