package workbook.practice;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbook.check.Check;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.code.Fault;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.State;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Riddle;
import workbook.scenarios.grade.Worksheet;
import workbook.text.BadInput;

/** Keeps a learner's place: the current kata, the scenarios that judge them, and the hints that they have had. */
public final class Practice {
    private static final String CURRENT = "current";

    private static final String TEST_FIRST = "test-first.";

    /** Always the same, so that a verdict changes only when the code does. */
    public static final long SEED = 1;

    private final PracticeFolder folder;
    private final List<Kata> katas;
    private final State state;
    private final HintsSeen hints;
    private final Map<Kata, List<FeatureFile>> ourFeatures = new HashMap<>();

    private final Map<Kata, Check> checks = new HashMap<>();

    /** The first {@code seen} of the tiers are the learner's to read. */
    public record Hint(List<String> tiers, int seen) {}

    public Practice(PracticeFolder folder, List<Kata> katas, Consumer<String> warn) {
        this.folder = folder;
        this.katas = katas;
        this.state = new State(folder, warn);
        this.hints = new HintsSeen(folder, state);
    }

    public PracticeFolder folder() {
        return folder;
    }

    /** The kata chosen last; failing that, the one saved last; failing that, the first. */
    public Kata current() {
        String id = state.get(CURRENT).orElse("");
        return katas.stream()
                .min(Comparator.<Kata, Boolean>comparing(kata -> !kata.id().equals(id))
                        .thenComparingLong(
                                kata -> -folder.solution(kata).toFile().lastModified()))
                .orElseThrow();
    }

    /** Makes the kata the current one, and says whether it had to be started. */
    public boolean choose(Kata kata) {
        boolean started = folder.start(kata);
        state.put(CURRENT, kata.id());
        return started;
    }

    /** After the last comes the first. */
    public Kata after(Kata kata) {
        return katas.get((katas.indexOf(kata) + 1) % katas.size());
    }

    /** Every kata, starting with this one and ending with the one before it. */
    public List<Kata> inTurnFrom(Kata first) {
        return Stream.<Kata>iterate(first, this::after).limit(katas.size()).toList();
    }

    /** The first kata that is not started; or the first of all, if every kata is. */
    public Kata firstUnstarted() {
        return katas.stream()
                .filter(kata -> !folder.isStarted(kata))
                .findFirst()
                .orElse(katas.get(0));
    }

    public List<Kata> katas() {
        return katas;
    }

    public boolean isPassed(Kata kata, Workshop workshop) {
        return new NextStepFinder(this, workshop).findWithCheck(kata) instanceof NextStep.Done;
    }

    boolean hasPassedCheck(Kata kata) {
        return new PassedChecks(folder, state).has(kata);
    }

    /** Throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned. */
    public Finding check(Kata kata, Workshop workshop, Consumer<String> progress) {

        Check check = checkOf(kata);
        try {
            return new PassedChecks(folder, state)
                    .around(
                            kata,
                            () -> check.on(workshop.submit(folder.solution(kata), kata.solution()), SEED, progress));
        } catch (Fault fault) {
            return new Finding.Unusable(fault);
        } catch (BadInput errorInTheKata) {
            checks.remove(kata); // its author may be fixing it
            throw errorInTheKata;
        }
    }

    State state() {
        return state;
    }

    Check checkOf(Kata kata) {
        return checks.computeIfAbsent(kata, Check::new);
    }

    /**
     * The learner's own come first: a scenario just written is the one that they want to see red. Test-first, ours
     * stay hidden until theirs have a full score.
     */
    public List<FeatureFile> features(Kata kata) {
        return features(kata, theirFeatures(kata), testFirstGrade(kata));
    }

    List<FeatureFile> features(Kata kata, List<FeatureFile> theirs, Optional<Grade> grade) {
        boolean hidden = isTestFirst(kata) && grade.filter(Grade::isFull).isEmpty();
        return hidden
                ? theirs
                : Stream.concat(theirs.stream(), ourFeatures(kata).stream()).toList();
    }

    /** The saved counterexamples come last, so that a grade credits what the learner wrote. */
    public List<FeatureFile> theirFeatures(Kata kata) {
        return theirFeatures(kata, error -> {
            throw error;
        });
    }

    /** Leaves out each file that has an error, and hands that error to {@code broken}. */
    public List<FeatureFile> theirFeatures(Kata kata, Consumer<BadInput> broken) {
        return FeatureFile.in(folder.of(kata), kata, broken).stream()
                .sorted(Comparator.comparing(file -> Counterexample.isSavedAs(Path.of(file.name()))))
                .toList();
    }

    /** Adds the worksheet, unless it is there. */
    public void setTestFirst(Kata kata, boolean testFirst) {
        if (testFirst && !Files.exists(folder.worksheet(kata), LinkOption.NOFOLLOW_LINKS)) {
            folder.add(kata, PracticeFolder.WORKSHEET, ".feature", Worksheet.of(kata, ourFeatures(kata)));
        }
        state.put(TEST_FIRST + kata.id(), Boolean.toString(testFirst));
    }

    public boolean isTestFirst(Kata kata) {
        return state.get(TEST_FIRST + kata.id()).map(Boolean::parseBoolean).orElse(false);
    }

    /** The grade of the scenarios that use our steps. It is empty unless the kata is being done test-first. */
    public Optional<Grade> testFirstGrade(Kata kata) {
        return isTestFirst(kata) ? Optional.of(Grade.of(kata, theirFeatures(kata))) : Optional.empty();
    }

    public Riddle riddle(Kata kata, Mistake mistake) {
        return new Riddle(kata, mistake, ourFeatures(kata));
    }

    /** A riddle for each mistake that the graded scenarios miss. */
    public List<Riddle> riddles(Grade grade) {
        return grade.missed().stream()
                .map(mistake -> riddle(grade.kata(), mistake))
                .toList();
    }

    /** Notes that the learner has asked about this riddle, and says whether they had before. */
    public boolean askAgain(Riddle riddle) {
        return hints.askAgain(riddle);
    }

    private List<FeatureFile> ourFeatures(Kata kata) {
        return ourFeatures.computeIfAbsent(kata, FeatureFile::of);
    }

    public Run run(Kata kata, Workshop workshop) {
        return new NextStepFinder(this, workshop).run(kata);
    }

    /**
     * Begins a new attempt, from the starter with or without a worksheet, or from the files of an earlier attempt, whose test-first setting comes back
     * too. Returns the number of the attempt that was put aside, if there was any work.
     */
    public Optional<Integer> newAttempt(Kata kata, Optional<Integer> from, boolean worksheet) {
        Attempts attempts = new Attempts(folder, kata);
        String key = TEST_FIRST + kata.id();
        Optional<Integer> aside = from.isPresent()
                ? attempts.restore(from.get())
                : attempts.again(worksheet ? Optional.of(Worksheet.of(kata, ourFeatures(kata))) : Optional.empty());
        aside.ifPresent(number -> state.put(key + "." + number, Boolean.toString(isTestFirst(kata))));
        from.flatMap(number -> state.get(key + "." + number)).ifPresent(setting -> state.put(key, setting));
        hints.forget(kata);
        return aside;
    }

    /** One tier more than last time, if that was for the same rule. */
    public Hint nextHint(Kata kata, Scenario.Rule rule) {
        return hints.next(kata, rule);
    }
}
