package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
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
    private volatile boolean checking;
    private boolean keysOnScreen;

    Watch(KataCommand root, boolean json) {
        this.root = root;
        this.practice = root.practice();
        this.json = json;
        this.screen = json ? root.err : root.out;
    }

    int from(Kata<?> first) {
        choose(first);
        try (Workshop workshop = Workshop.withChild(this::isAbandoned);
                WatchLock lock = new WatchLock(practice.folder());
                Keys keys = new Keys(root.in, key -> events.add(Character.toLowerCase(key)))) {
            if (lock.isHeldByAnother()) {
                notices.add(
                        "Another watcher has " + practice.folder().root() + " open. That is safe, but one will do.");
            }
            Kata<?> kata = first;
            while (watch(kata, workshop, keys)) {
                try {
                    kata = moveOn(kata, workshop);
                } catch (CancellationException saved) {
                    // A save is judged first.
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Main.FINE;
    }

    /** Returns true to go on to the next kata, and false to quit. */
    @SuppressWarnings("try") // the saves arrive as events
    private boolean watch(Kata<?> kata, Workshop workshop, Keys keys) throws InterruptedException {
        Coach coach = new Coach(root, screen, kata);
        try (Saves saves = new Saves(practice.folder().of(kata), () -> events.add(SAVED))) {
            for (int event = SAVED; event != 'q'; event = events.take()) {
                if (event == 'n') {
                    return true;
                }
                if (event != SAVED && "rhls".indexOf(event) < 0) {
                    continue;
                }
                takeBackKeys(keys);
                switch (event) {
                    case 'h' -> hint(coach);
                    case 's' -> save(coach);
                    case 'l' -> list(workshop);
                    default -> judge(kata, coach, workshop);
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

    /** A check takes seconds, so it also gives way to a learner who wants to leave. */
    private boolean isAbandoned() {
        return isStale() || (checking && (events.contains((int) 'q') || events.contains((int) 'n')));
    }

    private void judge(Kata<?> kata, Coach coach, Workshop workshop) {
        events.removeIf(event -> event == SAVED);
        screen.line(Style.FAINT, "Running...");
        try {
            Run result = root.run(kata, workshop);
            if (!isStale()) {
                run = result;
                screen.startOver();
                coach.show(result);
                finish(Report.json(result));
                screen.line(nextStep(coach, result, workshop));
            }
        } catch (BadInput slip) {
            if (!isStale()) {
                run = null;
                screen.startOver();
                screen.say(Style.RED, slip.getMessage());
                screen.blank();
                finish(Report.jsonForBadInput(kata));
                screen.line("Mend that, and save.");
            }
        }
    }

    private String nextStep(Coach coach, Run result, Workshop workshop) {
        checking = true;
        try {
            return coach.nextTask(result, workshop)
                    .map(task -> task + ", and save."
                            + (coach.counterexample().isPresent()
                                    ? "\nOr press s to keep this case as a scenario of yours."
                                    : ""))
                    .orElse("Passed! Tidy your code, or press n for the next kata.");
        } catch (CancellationException abandoned) {
            return "The check was cut short.";
        } finally {
            checking = false;
        }
    }

    private void finish(String jsonLine) {
        notices.forEach(notice -> screen.say(Style.YELLOW, notice));
        notices.clear();
        root.warnings().forEach(warning -> screen.say(Style.YELLOW, warning));
        if (json) {
            root.out.line(jsonLine);
        }
    }

    private void hint(Coach coach) {
        screen.blank();
        try {
            if (run == null) {
                screen.line("Mend what is said above first.");
            } else {
                coach.hint(run);
            }
        } catch (BadInput savedSince) {
            // That save is judged next.
        }
    }

    /** The new file is a save like any other, so its scenario is the next on screen. */
    private void save(Coach coach) {
        try {
            coach.counterexample()
                    .ifPresent(
                            found -> notices.add("Saved as " + practice.folder().add(found)));
        } catch (BadInput readOnly) {
            screen.say(Style.RED, readOnly.getMessage());
        }
    }

    private void list(Workshop workshop) {
        try {
            List<String> lines = ListCommand.lines(practice, workshop);
            if (!isStale()) {
                screen.blank();
                ListCommand.show(lines, screen);
            }
        } catch (CancellationException saved) {
            // The save is judged next.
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
