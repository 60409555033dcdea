package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import workbook.check.Finding;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.practice.Practice;
import workbook.practice.Saves;
import workbook.practice.WatchLock;
import workbook.scenarios.Run;
import workbook.solution.Verdict;
import workbook.solution.Workshop;

/** The practice loop: a fresh screen for every save, and keys in between. */
final class Watch {
    static final String FAILS_THE_CHECK = "The scenarios pass, but the check on thousands of other inputs does not.";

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
    private Finding.@Nullable Failed found;
    private volatile boolean checking;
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
        try (Saves saves = new Saves(practice.folder().of(kata), () -> events.add(SAVED))) {
            for (int event = SAVED; event != 'q'; event = events.take()) {
                if (event == 'n') {
                    return true;
                }
                if (event != SAVED && (found == null ? "rhl" : "rhls").indexOf(event) < 0) {
                    continue;
                }
                takeBackKeys(keys);
                switch (event) {
                    case 'h' -> hint();
                    case 's' -> save();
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

    /** A check takes seconds, so it also gives way to a learner who wants to leave. */
    private boolean isAbandoned() {
        return isStale() || (checking && (events.contains((int) 'q') || events.contains((int) 'n')));
    }

    private void judge(Kata<?> kata, Workshop workshop) {
        events.removeIf(event -> event == SAVED);
        hintsOnScreen = 0;
        found = null;
        screen.line(Style.FAINT, "Running...");
        try {
            Run result = root.run(kata, workshop);
            if (!isStale()) {
                run = result;
                screen.startOver();
                new Report(screen).show(result);
                finish(Report.json(result));
                screen.line(result.failed() > 0 ? edit(result) : check(result, workshop));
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

    private String edit(Run result) {
        return "Edit " + root.fileToEdit(result) + ", and save.";
    }

    /** Shows the check's finding, and returns the next step. */
    private String check(Run result, Workshop workshop) {
        Finding finding;
        checking = true;
        try (Progress progress = new Progress(screen)) {
            finding = practice.check(result.kata(), workshop, doing -> progress.say("Checking: " + doing));
        } catch (CancellationException abandoned) {
            return "The check was cut short.";
        } finally {
            checking = false;
        }
        screen.blank();
        if (finding.verdict() != Verdict.PASSED) {
            screen.line(Style.BOLD, FAILS_THE_CHECK);
        }
        CheckReport report = new CheckReport(screen);
        report.show(finding);
        if (finding instanceof Finding.Failed failed) {
            found = failed;
            report.showInput(failed.example());
            screen.blank();
            if (failed.example().feature().isPresent() && failed.verdict() != Verdict.SLOW) {
                screen.line("Press s to keep this case as a scenario of yours.");
            }
        }
        return finding.verdict() == Verdict.PASSED
                ? "Passed! Tidy your code, or press n for the next kata."
                : edit(result);
    }

    private void finish(String jsonLine) {
        notices.forEach(notice -> screen.say(Style.YELLOW, notice));
        notices.clear();
        root.warnings().forEach(warning -> screen.say(Style.YELLOW, warning));
        if (json) {
            root.out.line(jsonLine);
        }
    }

    private void hint() {
        screen.blank();
        if (run == null) {
            screen.line("Mend what is said above first.");
        } else if (found != null && found.diagnosis().isPresent()) {
            hintsOnScreen = new HintReport(root, screen)
                    .showNext(run.kata(), found.diagnosis().get().rule(), hintsOnScreen);
        } else {
            hintsOnScreen = new HintReport(root, screen).showNext(run, hintsOnScreen);
        }
    }

    /** The new file is a save like any other, so its scenario is the next on screen. */
    private void save() {
        try {
            if (found != null && found.example().feature().isPresent()) {
                notices.add("Saved as " + practice.folder().add(found.example()));
            }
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
