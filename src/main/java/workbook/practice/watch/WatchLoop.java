package workbook.practice.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.Advice;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.text.BadInput;

/** Tests every save, and acts on the learner's requests in between. */
public final class WatchLoop {
    /** A save, or a request of the learner's. */
    public enum Event {
        SAVED,
        RUN_AGAIN,
        HINT,
        WHY,
        KEEP_CASE,
        LIST,
        MORE,
        NEXT_KATA,
        QUIT
    }

    /** Where the loop sends its results. The screen implements it, so that this package needs no screen. */
    public interface Display extends WhyDisplay {
        /** Work on an event begins. */
        void busy();

        void running();

        /** Starts a fresh screen with the verdict on the tests and scenarios. */
        void results(NextStep step, List<Notice> notices);

        /** Adds the step's grade to the results that are on the screen. */
        void grade(NextStep.Tested step);

        /** Says that this verdict is the last word on a save. */
        void verdict(NextStep step);

        void grading(String doing);

        /** Shows what the screen has left out. */
        void more();

        /** Says what to do. A step that is still {@link NextStep.RunCheck} had its check cut short. */
        void task(NextStep step);

        void advice(Advice advice);

        void list(List<NextStep> steps, Kata current);

        /** The loop is about to wait for an event. */
        void waiting();

        /** Whether whoever read the verdicts has left. */
        boolean isClosed();
    }

    private final Practice practice;
    private final Display display;
    private final Runnable readChangedKatas;
    private final SaveRecorder recorder;
    /** In the order in which they came. */
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    /** They wait for the next verdict, since that clears the screen. */
    private final List<Notice> notices = new ArrayList<>();

    private Optional<NextStep> shown = Optional.empty();
    private volatile boolean checking;
    private final WhyKey why;

    /** {@code readChangedKatas} brings the practice's list of katas up to date with their files. */
    public WatchLoop(Practice practice, Display display, Runnable readChangedKatas) {
        this.readChangedKatas = readChangedKatas;
        this.practice = practice;
        this.display = display;
        this.recorder = new SaveRecorder(practice.folder(), notices::add);
        this.why = new WhyKey(practice, display);
    }

    /** Any thread may call this. */
    public void post(Event event) {
        events.add(event);
    }

    /** Whether nobody wants the work under way. A check or a grade takes seconds, so it also gives way to a learner who leaves, and a search gives way to any key. */
    public boolean isAbandoned() {
        return isStale()
                || (checking && (events.contains(Event.QUIT) || events.contains(Event.NEXT_KATA)))
                || (why.isBusy() && events.stream().anyMatch(event -> event != Event.WHY));
    }

    /** Returns when the learner quits. The workshop must give up its work once {@link #isAbandoned} holds. */
    public void run(Kata first, Workshop workshop) throws InterruptedException {
        choose(first);
        try (WatchLock lock = new WatchLock(practice.folder())) {
            if (lock.isHeldByAnother()) {
                notices.add(new Notice.AnotherWatcher());
            }
            NextStepFinder finder = new NextStepFinder(practice, workshop);
            Kata kata = first;
            while (watch(kata, finder, workshop)) {
                kata = moveOn(upToDate(kata), finder);
            }
        }
    }

    /** Returns true to go on to the next kata, and false to quit. */
    @SuppressWarnings("try") // the saves arrive as events
    private boolean watch(Kata kata, NextStepFinder finder, Workshop workshop) throws InterruptedException {
        shown = Optional.empty();
        try (Saves saves = new Saves(practice.folder().of(kata), kata.files()::onDisk, () -> post(Event.SAVED))) {
            for (Event event = Event.SAVED; event != Event.QUIT; event = events.take()) {
                if (event == Event.NEXT_KATA) {
                    return true;
                }
                display.busy();
                switch (event) {
                    case HINT -> shown.ifPresent(step -> hint(step, workshop));
                    case WHY -> {
                        shown.ifPresent(step -> why.press(step, workshop));
                        // A press during the search has not seen the first tier, so it must not give the next away.
                        events.removeIf(waiting -> waiting == Event.WHY);
                    }
                    case KEEP_CASE -> keepCase();
                    case LIST -> list(finder);
                    case MORE -> display.more();
                    default -> judge(kata, finder);
                }
                if (display.isClosed()) {
                    return false;
                }
                if (!isStale()) {
                    display.waiting();
                }
            }
            return false;
        }
    }

    private Kata upToDate(Kata kata) {
        readChangedKatas.run();
        return practice.katas().stream()
                .filter(each -> each.id().equals(kata.id()))
                .findFirst()
                .orElse(kata);
    }

    private void judge(Kata watched, NextStepFinder finder) {
        dropSaves();
        Kata kata = upToDate(watched);
        display.running();
        Optional<NextStep> tested =
                recorder.around(kata, () -> find(kata, finder)).flatMap(this::showResults);
        if (tested.isPresent()) {
            notices.clear();
            NextStep step = tested.get() instanceof NextStep.RunCheck green ? check(green, finder) : tested.get();
            shown = Optional.of(step);
            display.task(step);
        }
    }

    /** Shows the results at once, and any grade when it comes. It is empty if the learner has saved again, or is leaving. */
    private Optional<NextStep> showResults(NextStepFinder.Early early) {
        display.results(early.step(), List.copyOf(notices));
        // In test-first, the grade decides whether our scenarios run too.
        boolean waitsForGrade =
                early.step().kata().hasReference() && early.withGrade().isPresent();
        if (!waitsForGrade) {
            display.verdict(early.step());
        }
        Optional<NextStep> graded = early.withGrade().flatMap(rest -> whileWanted(() -> rest.apply(display::grading)));
        if (graded.isEmpty()) {
            return waitsForGrade ? Optional.empty() : Optional.of(early.step());
        }
        if (isStale()) {
            return Optional.empty();
        }
        if (graded.get() instanceof NextStep.Tested tested && resultsStillHold(early.step(), tested)) {
            display.grade(tested);
        } else {
            display.results(graded.get(), List.copyOf(notices));
        }
        if (waitsForGrade) {
            display.verdict(graded.get());
        }
        return graded;
    }

    /** They do not if the grade has found a wrong test, or has brought our scenarios in. */
    private static boolean resultsStillHold(NextStep early, NextStep.Tested graded) {
        return early instanceof NextStep.Tested before
                && before.run().equals(graded.run())
                && !(graded instanceof NextStep.FixScenario);
    }

    /** Returns the same step if the check was cut short. */
    private NextStep check(NextStep.RunCheck green, NextStepFinder finder) {
        NextStep step =
                whileWanted(() -> finder.check(green, display::checking)).orElse(green);
        if (step instanceof NextStep.FixInput && !isStale()) {
            display.results(step, List.of());
            display.verdict(step);
        }
        return step;
    }

    /** Empty if a newer save has come. */
    private Optional<NextStepFinder.Early> find(Kata kata, NextStepFinder finder) {
        try {
            return Optional.of(finder.findEarly(kata)).filter(step -> !isStale());
        } catch (CancellationException saved) {
            return Optional.empty();
        }
    }

    /** Does a check or a grade. It is empty if that was cut short. */
    private Optional<NextStep> whileWanted(Supplier<NextStep> work) {
        checking = true;
        try {
            return Optional.of(work.get());
        } catch (CancellationException abandoned) {
            return Optional.empty();
        } finally {
            checking = false;
        }
    }

    private void hint(NextStep step, Workshop workshop) {
        try {
            display.advice(Advice.on(step, practice, workshop));
        } catch (BadInput unreadable) {
            display.problem(unreadable);
        } catch (CancellationException saved) {
            // The save is judged next.
        }
    }

    /** The new file is a save like any other, so its scenario is the next on screen. */
    private void keepCase() {
        if (shown.orElse(null) instanceof NextStep.PassCheck failed) {
            try {
                failed.caseToKeep()
                        .ifPresent(found -> notices.add(
                                new Notice.CaseSaved(practice.folder().add(found))));
            } catch (BadInput readOnly) {
                display.problem(readOnly);
            }
        }
    }

    private void list(NextStepFinder finder) {
        try {
            readChangedKatas.run();
            List<NextStep> steps = finder.findAll();
            if (!isStale()) {
                display.list(steps, practice.current());
            }
        } catch (CancellationException saved) {
            // The save is judged next.
        }
    }

    /** Goes to the next kata that is not passed. When all the others are passed, it simply goes to the next. */
    private Kata moveOn(Kata kata, NextStepFinder finder) {
        dropSaves(); // a waiting save would cut these runs short
        try {
            Optional<Kata> unpassed = practice.inTurnFrom(practice.after(kata)).stream()
                    .filter(other -> !finder.isPassed(other))
                    .findFirst();
            if (unpassed.isEmpty()) {
                notices.add(new Notice.AllPassed());
            } else if (unpassed.get().equals(kata)) {
                notices.add(new Notice.OnlyOneLeft(kata));
            }
            Kata next = unpassed.filter(other -> !other.equals(kata)).orElse(practice.after(kata));
            choose(next);
            return next;
        } catch (BadInput readOnly) {
            notices.add(new Notice.NotStarted(readOnly));
            return kata;
        } catch (CancellationException saved) {
            return kata; // the save is judged first
        }
    }

    private void choose(Kata kata) {
        if (practice.choose(kata)) {
            notices.add(new Notice.Started(kata, practice.after(kata)));
        }
    }

    /** A newer save is waiting, so whatever is being judged now is out of date. */
    private boolean isStale() {
        return events.contains(Event.SAVED);
    }

    private void dropSaves() {
        events.removeIf(event -> event == Event.SAVED);
    }
}
