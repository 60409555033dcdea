package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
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
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The screen of {@code kata watch}: a fresh one for every save, with the keys at the bottom. */
public final class WatchScreen implements WatchLoop.Display {
    private static final String KEYS = message("watch.keys");

    private final Screen screen;
    private final Optional<Screen> json;
    private final PracticeFolder folder;
    private final Queue<String> warnings;
    private final boolean keysNeedEnter;
    private final NextStepReport steps;

    private HintReport hints;
    private ProgressLine progress;
    private boolean keysOnScreen;

    /** {@code json} gets a line for each verdict. The {@code warnings} are taken from their queue as they are shown. */
    public WatchScreen(
            Screen screen,
            Optional<Screen> json,
            PracticeFolder folder,
            Queue<String> warnings,
            boolean keysNeedEnter) {
        this.screen = screen;
        this.json = json;
        this.folder = folder;
        this.warnings = warnings;
        this.keysNeedEnter = keysNeedEnter;
        this.steps = new NextStepReport(screen, folder);
        this.hints = new HintReport(screen, folder);
        this.progress = new ProgressLine(screen);
    }

    /** What a key asks for, if anything. */
    public static Optional<Event> event(int key) {
        return Optional.ofNullable(
                switch (Character.toLowerCase(key)) {
                    case 'h' -> Event.HINT;
                    case 'w' -> Event.WHY;
                    case 'r' -> Event.RUN_AGAIN;
                    case 'l' -> Event.LIST;
                    case 's' -> Event.KEEP_CASE;
                    case 'n' -> Event.NEXT_KATA;
                    case 'q' -> Event.QUIT;
                    default -> null;
                });
    }

    /** Rubs the keys out, so that they stand once, at the bottom. */
    @Override
    public void busy() {
        if (keysOnScreen && !keysNeedEnter) {
            screen.takeBack(KEYS);
        }
        keysOnScreen = false;
    }

    @Override
    public void running() {
        screen.line(Style.FAINT, message("watch.running"));
    }

    @Override
    public void results(NextStep step, List<Notice> notices) {
        screen.startOver();
        hints = new HintReport(screen, folder);
        progress = new ProgressLine(screen);
        if (step instanceof NextStep.Tested tested) {
            steps.showResults(tested);
        } else {
            screen.say(Style.RED, steps.problem(step).getMessage());
            screen.blank();
        }
        notices.forEach(notice -> screen.say(Style.YELLOW, new PracticeReport(screen, folder).sentence(notice)));
        while (!warnings.isEmpty()) {
            screen.say(Style.YELLOW, warnings.remove());
        }
        json.ifPresent(script -> script.line(JsonReport.of(step)));
    }

    @Override
    public void checking(String doing) {
        progress.checking(doing);
    }

    @Override
    public void task(NextStep step) {
        progress.close();
        steps.showTaskInWatch(step);
    }

    @Override
    public void advice(Advice advice) {
        screen.blank();
        hints.show(advice);
    }

    @Override
    public void trace(NextStep step, Inquiry inquiry, Optional<Stretch> stretch) {
        progress.close();
        screen.startOver();
        hints = new HintReport(screen, folder);
        new WhyReport(screen).noteIfNotTraced(step);
        new WhyReport(screen).showTrace(inquiry, stretch);
    }

    @Override
    public void nothingToTrace(NextStep step) {
        progress.close();
        screen.blank();
        new WhyReport(screen).showNothingToTrace(step);
    }

    @Override
    public FixSearch.Progress searching() {
        return new FixReport(screen, FixReport.Asking.BY_KEY).progress(progress);
    }

    @Override
    public void searched(Inquiry inquiry, SearchResult result, int first, int last) {
        progress.close();
        new FixReport(screen, FixReport.Asking.BY_KEY).show(inquiry, result, first, last);
    }

    @Override
    public void searchStopped() {
        progress.close();
        screen.line(Style.FAINT, message("watch.searchStopped"));
    }

    @Override
    public void list(List<NextStep> all, Kata current) {
        screen.blank();
        new ListReport(screen).show(all, current);
    }

    @Override
    public void problem(BadInput problem) {
        screen.say(Style.RED, problem.getMessage());
    }

    @Override
    public void waiting() {
        keysOnScreen = true;
        screen.line(Style.BOLD, KEYS + (keysNeedEnter ? "   " + message("watch.thenEnter") : ""));
    }

    @Override
    public boolean isClosed() {
        return json.orElse(screen).writer().checkError();
    }
}
