package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import workbook.check.why.FixSearch;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;
import workbook.kata.Kata;
import workbook.practice.Advice;
import workbook.practice.NextStep;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.watch.Notice;
import workbook.practice.watch.WatchLoop;
import workbook.practice.watch.WatchLoop.Event;
import workbook.text.BadInput;
import workbook.ui.book.TracePage;
import workbook.ui.terminal.KeyReader;
import workbook.ui.terminal.Page;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The screen of {@code kata watch}: a fresh page for every save, which fits the terminal, with the keys at the bottom. */
public final class WatchScreen implements WatchLoop.Display {
    private final Screen terminal;
    private final Optional<Screen> json;
    private final PracticeFolder folder;
    private final Queue<String> warnings;
    private final KeyReader keys;
    private final SaveComparison saves;
    private final ProgressLine progress;
    private Page page;
    private HintReport hints;

    /** Prints a longer form of the page, if it has one. */
    private Optional<Runnable> longerForm = Optional.empty();

    private Optional<BriefWhy> awaitingSearch = Optional.empty();
    private String keysOnScreen = "";

    /** {@code json} gets a line for each verdict. The {@code warnings} are taken from their queue as they are shown. */
    public WatchScreen(
            Screen terminal, Optional<Screen> json, PracticeFolder folder, Queue<String> warnings, KeyReader keys) {
        this.terminal = terminal;
        this.json = json;
        this.folder = folder;
        this.warnings = warnings;
        this.keys = keys;
        this.saves = new SaveComparison(folder);
        this.progress = new ProgressLine(terminal);
        this.page = new Page(terminal);
        this.hints = new HintReport(page.screen(), folder);
    }

    /** What a key asks for, if anything. */
    public static Optional<Event> event(int key) {
        return Optional.ofNullable(
                switch (Character.toLowerCase(key)) {
                    case 'h' -> Event.HINT;
                    case 'w' -> Event.WHY;
                    case 'r' -> Event.RUN_AGAIN;
                    case 'l' -> Event.LIST;
                    case 'm' -> Event.MORE;
                    case 's' -> Event.KEEP_CASE;
                    case 'n' -> Event.NEXT_KATA;
                    case 'q' -> Event.QUIT;
                    default -> null;
                });
    }

    /** Rubs the keys out, so that they stand once, at the bottom. */
    @Override
    public void busy() {
        if (!keysOnScreen.isEmpty() && !keys.needsEnter()) {
            terminal.takeBack(keysOnScreen);
        }
        keysOnScreen = "";
    }

    @Override
    public void running() {
        progress.close();
        terminal.line(Style.FAINT, message("watch.running"));
    }

    @Override
    public void results(NextStep step, List<Notice> notices) {
        startOver();
        show(screen -> {
            NextStepReport report = new NextStepReport(screen, folder);
            if (step instanceof NextStep.Tested tested) {
                report.showResults(tested, saves.gain(tested));
            } else {
                screen.say(Style.RED, report.problem(step).getMessage());
                screen.blank();
            }
            notices.forEach(notice -> screen.say(Style.YELLOW, new PracticeReport(screen, folder).sentence(notice)));
            while (!warnings.isEmpty()) {
                screen.say(Style.YELLOW, warnings.remove());
            }
        });
    }

    @Override
    public void grade(NextStep.Tested step) {
        show(screen -> new NextStepReport(screen, folder).showGrade(step, saves.gain(step)));
    }

    @Override
    public void verdict(NextStep step) {
        json.ifPresent(script -> script.line(JsonReport.of(step)));
    }

    @Override
    public void grading(String doing) {
        progress.say(doing);
    }

    @Override
    public void checking(String doing) {
        progress.checking(doing);
    }

    @Override
    public void task(NextStep step) {
        if (step instanceof NextStep.Done || (step instanceof NextStep.WriteTest && step.isGreen())) {
            TracePage.noteThatItPasses(TracePage.usualFile(), folder.work(step.kata()));
        }
        show(screen -> {
            saves.compare(step, screen);
            new NextStepReport(screen, folder).showTaskInWatch(step);
        });
    }

    @Override
    public void advice(Advice advice) {
        answer(screen -> {
            screen.blank();
            hints.show(advice);
        });
    }

    @Override
    public void trace(Inquiry inquiry, Optional<Stretch> stretch) {
        startOver();
        BriefWhy why = new BriefWhy(
                page.screen(), inquiry, stretch, Math.min(rows(), keys.rows()) - FixReport.ROWS_OF_FIRST_TIER);
        show(screen -> why.showBeforeSearch());
        awaitingSearch = Optional.of(why);
        longerForm = Optional.of(() -> new WhyReport(terminal).showInFull(inquiry, stretch));
    }

    @Override
    public void nothingToTrace(NextStep step) {
        answer(screen -> {
            screen.blank();
            new WhyReport(screen).showNothingToTrace(step);
        });
    }

    @Override
    public FixSearch.Progress searching() {
        return new FixReport(terminal, FixReport.Asking.BY_KEY).progress(progress);
    }

    @Override
    public void searched(Inquiry inquiry, SearchResult result, int first, int last) {
        awaitingSearch.ifPresent(why -> why.showAfterSearch(result));
        awaitingSearch = Optional.empty();
        answer(screen -> new FixReport(screen, FixReport.Asking.BY_KEY).show(inquiry, result, first, last));
    }

    @Override
    public void searchStopped() {
        answer(screen -> screen.line(Style.FAINT, message("watch.searchStopped")));
    }

    @Override
    public void list(List<NextStep> all, Kata current) {
        if (longerForm.isPresent()) {
            startOver(); // a few rows of a trace would say nothing
        }
        answer(screen -> {
            screen.blank();
            new ListReport(screen).show(all, current);
        });
    }

    @Override
    public void problem(BadInput problem) {
        answer(screen -> screen.say(Style.RED, problem.getMessage()));
    }

    @Override
    public void more() {
        terminal.startOver();
        longerForm.ifPresentOrElse(Runnable::run, page::printWhole);
    }

    @Override
    public void waiting() {
        progress.close();
        keysOnScreen = keyLine(page.isCut() || longerForm.isPresent());
        terminal.line(Style.BOLD, keysOnScreen);
    }

    @Override
    public boolean isClosed() {
        return json.orElse(terminal).writer().checkError();
    }

    private void startOver() {
        progress.close();
        terminal.startOver();
        page = new Page(terminal);
        hints = new HintReport(page.screen(), folder);
        longerForm = Optional.empty();
    }

    private void answer(Consumer<Screen> printing) {
        page.beginAnswer();
        show(printing);
    }

    private void show(Consumer<Screen> printing) {
        progress.close();
        printing.accept(page.screen());
        page.update(rows());
    }

    /** The keys and the cursor need room too. A pipe or an IDE's console scrolls, and cannot be cleared. */
    private int rows() {
        return terminal.takesCodes() ? keys.rows() - terminal.height(List.of(keyLine(true))) - 1 : Integer.MAX_VALUE;
    }

    private String keyLine(boolean hasMore) {
        return message("watch.keys")
                + (hasMore ? "   " + message("watch.keyForMore") : "")
                + (keys.needsEnter() ? "   " + message("watch.thenEnter") : "");
    }
}
