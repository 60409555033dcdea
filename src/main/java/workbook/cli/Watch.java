package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.practice.Practice;
import workbook.practice.Saves;
import workbook.practice.WatchLock;
import workbook.scenarios.Run;
import workbook.solution.Workshop;

/** The practice loop: a fresh screen for every save, and keys in between. */
final class Watch {
    private static final int SAVED = -1;

    private final KataCommand root;
    private final Practice practice;
    private final boolean json;
    private final Screen screen;

    /** Keys and saves, in the order in which they came. */
    private final BlockingQueue<Integer> events = new LinkedBlockingQueue<>();

    /** Said under the next verdict, since that clears the screen. */
    private final List<String> notices = new ArrayList<>();

    private @Nullable Run run;
    private int hintsOnScreen;
    private boolean keysOnScreen;

    Watch(KataCommand root, boolean json) {
        this.root = root;
        this.practice = root.practice();
        this.json = json;
        this.screen = json ? root.err : root.out;
    }

    int from(Kata<?> first) {
        choose(first);
        try (Workshop workshop = Workshop.withChild(this::isStale);
                WatchLock lock = new WatchLock(practice.folder());
                Keys keys = new Keys(root.in, key -> events.add(Character.toLowerCase(key)))) {
            if (lock.isHeldByAnother()) {
                notices.add(
                        "Another watcher has " + practice.folder().root() + " open. That is safe, but one will do.");
            }
            Kata<?> kata = first;
            while (watch(kata, workshop, keys)) {
                kata = moveOn(kata, workshop);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Main.FINE;
    }

    /** Returns true to go on to the next kata, and false to quit. */
    @SuppressWarnings("try") // the saves arrive as events
    private boolean watch(Kata<?> kata, Workshop workshop, Keys keys) throws InterruptedException {
        try (Saves saves = new Saves(practice.folder().of(kata), () -> events.add(SAVED))) {
            for (int event = SAVED; event != 'q'; event = events.take()) {
                if (event == 'n') {
                    return true;
                }
                if (event != SAVED && "rhl".indexOf(event) < 0) {
                    continue;
                }
                takeBackKeys(keys);
                switch (event) {
                    case 'h' -> hint();
                    case 'l' -> list(workshop);
                    default -> judge(kata, workshop);
                }
                if (root.out.writer().checkError()) {
                    return false; // whoever read the verdicts is gone
                }
                if (!isStale()) {
                    offerKeys(keys);
                }
            }
            return false;
        }
    }

    private void choose(Kata<?> kata) {
        if (practice.choose(kata)) {
            notices.add(root.started(kata));
        }
    }

    /** To the next kata that is not passed; when all the others are, simply to the next. */
    private Kata<?> moveOn(Kata<?> kata, Workshop workshop) {
        events.removeIf(event -> event == SAVED); // a waiting save would cut these runs short
        Kata<?> next = practice.after(kata);
        while (!next.equals(kata) && practice.isPassed(next, workshop)) {
            next = practice.after(next);
        }
        if (next.equals(kata)) {
            notices.add(
                    practice.isPassed(kata, workshop)
                            ? "Every kata is passed."
                            : "Only " + kata.id() + " is left to pass.");
            next = practice.after(kata);
        }
        try {
            choose(next);
            return next;
        } catch (BadInput readOnly) {
            notices.add(readOnly.getMessage());
            return kata;
        }
    }

    /** A newer save is waiting, so whatever is being judged now is out of date. */
    private boolean isStale() {
        return events.contains(SAVED);
    }

    private void judge(Kata<?> kata, Workshop workshop) {
        events.removeIf(event -> event == SAVED);
        hintsOnScreen = 0;
        screen.line(Style.FAINT, "Running...");
        try {
            Run result = root.run(kata, workshop);
            if (!isStale()) {
                run = result;
                screen.startOver();
                new Report(screen).show(result);
                finish(Report.json(result), nextStep(result));
            }
        } catch (BadInput slip) {
            if (!isStale()) {
                run = null;
                screen.startOver();
                screen.say(Style.RED, slip.getMessage());
                screen.blank();
                finish(Report.jsonForBadInput(kata), "Mend that, and save.");
            }
        }
    }

    private String nextStep(Run result) {
        return result.failed() > 0
                ? "Edit " + root.fileToEdit(result) + ", and save."
                : "Passed! Tidy your code, or press n for the next kata.";
    }

    private void finish(String jsonLine, String nextStep) {
        notices.forEach(notice -> screen.say(Style.YELLOW, notice));
        notices.clear();
        root.warnings().forEach(warning -> screen.say(Style.YELLOW, warning));
        screen.line(nextStep);
        if (json) {
            root.out.line(jsonLine);
        }
    }

    private void hint() {
        screen.blank();
        if (run == null) {
            screen.line("Mend what is said above first.");
        } else {
            hintsOnScreen = new HintReport(root, screen).showNext(run, hintsOnScreen);
        }
    }

    private void list(Workshop workshop) {
        List<String> lines = ListCommand.lines(practice, workshop);
        if (!isStale()) {
            screen.blank();
            ListCommand.show(lines, screen);
        }
    }

    /** So that the keys stand once, at the bottom. */
    private void takeBackKeys(Keys keys) {
        if (keysOnScreen && !keys.needEnter()) {
            screen.takeBackLine();
        }
        keysOnScreen = false;
    }

    private void offerKeys(Keys keys) {
        keysOnScreen = true;
        screen.line(
                Style.BOLD,
                "h hint   r run again   l list   n next kata   q quit" + (keys.needEnter() ? "   (then Enter)" : ""));
    }
}
