package workbook.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import workbook.check.Checked;
import workbook.check.Checker;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.solution.Verdict;
import workbook.solution.Workshop;

@Command(
        name = "check",
        description = "Find a small input on which a solution is wrong, and say why.",
        footer = {"", "Checked code runs with all your rights.", "Example: kata check Solution.java"})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class CheckCommand implements Callable<Integer> {
    @ParentCommand
    KataCommand root;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A Java file, or a folder of them.")
    List<Path> paths;

    @Option(
            names = "--kata",
            paramLabel = "KATA",
            converter = Katas.class,
            completionCandidates = Katas.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: told from the method).")
    @Nullable
    Kata<?> kata;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "Check this method, or CLASS.NAME, if there is a choice.")
    @Nullable
    String method;

    @Option(names = "--seed", paramLabel = "N", description = "Try the same inputs as the run that printed this seed.")
    long seed = ThreadLocalRandom.current().nextInt(1, 1_000_000);

    @Option(names = "--save", description = "Add the counterexample to your features.")
    boolean save;

    @Option(names = "--json", description = "Print one line of JSON for each file.")
    boolean json;

    @Override
    public Integer call() {
        try (Workshop workshop = Workshop.withChild();
                Progress progress = new Progress(root.err)) {
            Checker checker =
                    new Checker(workshop, kata == null ? Katas.ALL : List.of(kata), Optional.ofNullable(method), seed);
            return paths.size() == 1 && !Files.isDirectory(paths.get(0))
                    ? one(paths.get(0), checker, progress)
                    : new CheckTable(root, checker, progress, json, save).of(paths);
        }
    }

    private int one(Path file, Checker checker, Progress progress) {
        if (!Files.exists(file) && Katas.ALL.stream().anyMatch(each -> each.id().equals(file.toString()))) {
            Path theirs = root.practice().folder().solution(new Katas().convert(file.toString()));
            throw new BadInput("Name a file, not a kata. For your own: "
                    + root.suggest("check " + KataCommand.quoted(theirs.toString())));
        }
        Checked checked = checker.named(file, doing -> progress.say("Checking: " + doing));
        progress.close();
        Screen screen = screen();
        Finding finding = checked.finding();
        screen.line(
                Style.BOLD,
                file + ": " + finding.verdict().word()
                        + checked.kata()
                                .map(known -> " (" + known.id() + ", seed " + seed + ")")
                                .orElse(""));
        checked.notes().forEach(note -> screen.say(Style.FAINT, note));
        CheckReport report = new CheckReport(screen, root.practice().folder());
        report.show(finding);
        if (finding instanceof Finding.Failed failed) {
            boolean shown = report.showInput(failed.example());
            report.showScenario(failed.example());
            handOver(failed.example(), shown, file);
        }
        if (json) {
            root.out.line(CheckRows.json(checked).toString());
        }
        return finding.verdict() == Verdict.PASSED ? Main.FINE : Main.FALLS_SHORT;
    }

    private void handOver(Counterexample example, boolean shown, Path file) {
        Screen screen = screen();
        screen.blank();
        if (!shown || (save && example.feature().isEmpty())) {
            String input = KataCommand.quoted(writeInput(example).toString());
            screen.line("The input is in " + input + "\nTo run it: "
                    + root.suggest("solve " + example.kata().id() + " " + input + " --solution "
                            + KataCommand.quoted(file.toString())));
        }
        if (example.feature().isPresent() && save) {
            screen.line("Saved as " + root.practice().folder().add(example) + "\nIn JShell it is example(\""
                    + example.name() + "\")");
        } else if (example.feature().isPresent()) {
            screen.line("To keep it as a scenario, add: --seed " + seed + " --save");
        }
    }

    /** Unless asked to save it, where it clutters nothing. */
    private Path writeInput(Counterexample example) {
        if (save) {
            return root.practice().folder().add(example.kata(), example.name(), ".txt", example.text());
        }
        try {
            return Files.writeString(
                    Files.createTempFile("kata-" + example.kata().id() + "-", ".txt"), example.text());
        } catch (IOException e) {
            throw new BadInput("Cannot write the input to " + System.getProperty("java.io.tmpdir")
                    + ". Add --save to put it in your practice folder.");
        }
    }

    private Screen screen() {
        return json ? root.err : root.out;
    }
}
