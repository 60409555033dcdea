package workbook.cli;

import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.watch.Notice;
import workbook.ui.report.NextStepReport;
import workbook.ui.report.PracticeReport;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.StandardStream;

/** Bare {@code kata}, which is also the parent of all the other commands. */
@Command(name = "kata")
final class KataCommand extends BaseCommand {
    static final List<Class<?>> COMMANDS = List.of(
            StartCommand.class,
            WatchCommand.class,
            TestCommand.class,
            CheckCommand.class,
            WhyCommand.class,
            GradeCommand.class,
            HintCommand.class,
            SolutionCommand.class,
            ExportCommand.class,
            ListCommand.class,
            LogCommand.class,
            ResetCommand.class,
            UndoCommand.class,
            StepsCommand.class,
            SolveCommand.class,
            JshellCommand.class,
            BookCommand.class,
            NewCommand.class,
            VerifyCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(names = "--version")
    boolean version;

    @Option(names = "--dir", paramLabel = "DIR", scope = ScopeType.INHERIT)
    void setDir(Path dir) {
        context.folder = new PracticeFolder(dir);
    }

    /** Main has read it already. */
    @Option(names = "--lang", paramLabel = "LANG", scope = ScopeType.INHERIT)
    String language = "";

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (version) {
            context.out.line(message(
                    "cli.version",
                    Objects.requireNonNullElse(
                            getClass().getPackage().getImplementationVersion(), message("cli.notPackaged")),
                    Runtime.version()));
        } else if (StandardStream.OUTPUT.isAttached()) {
            WatchCommand.watch(context, context.practice().current(), false);
        } else {
            showNextTask();
        }
        return Main.FINE; // a red rule is what practice looks like
    }

    private void showNextTask() {
        Practice practice = context.practice();
        PracticeReport news = new PracticeReport(context.out, context.folder);
        try (Workshop workshop = context.workshop()) {
            Kata current = practice.current();
            for (Kata kata : practice.inTurnFrom(current)) {
                if (!kata.equals(current)
                        && kata.files().folder().isPresent()
                        && new NextStepFinder(practice, workshop).find(kata) instanceof NextStep.FixInput broken) {
                    context.err.say(message("cli.kataIsLeftOut", kata.id()) + " "
                            + broken.problem().getMessage());
                    continue;
                }
                if (practice.choose(kata)) {
                    news.showStarted(new Notice.Started(kata, practice.after(kata)));
                }
                if (!(show(kata, new NextStepFinder(practice, workshop)) instanceof NextStep.Done)) {
                    return;
                }
            }
        }
        news.showAllPassed();
    }

    private NextStep show(Kata kata, NextStepFinder finder) {
        NextStepReport report = new NextStepReport(context.out, context.folder);
        NextStep.Tested step = report.requireTested(finder.findEarly(kata).finish(doing -> {}));
        report.showResults(step);
        if (step instanceof NextStep.RunCheck green) {
            try (ProgressLine progress = new ProgressLine(context.out)) {
                step = report.requireTested(finder.check(green, progress::checking));
            }
        }
        report.showTaskOnce(step);
        return step;
    }
}
