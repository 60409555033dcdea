package workbook.practice;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbook.check.Counterexample;
import workbook.kata.Kata;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.State;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Worksheet;
import workbook.text.BadInput;

/** A learner's work on one kata: their features, whether they work test-first, and a new attempt. */
public record LearnersWork(Kata kata, PracticeFolder folder, State state) {
    /** Whether our scenarios stay hidden until the learner's catch every known mistake. */
    public boolean isTestFirst() {
        return kata.hasReference()
                && state.get(testFirstKey()).map(Boolean::parseBoolean).orElse(false);
    }

    /** Adds the worksheet, unless it is there. */
    public void setTestFirst(boolean testFirst) {
        if (testFirst && kata.hasReference() && !Files.exists(folder.worksheet(kata), LinkOption.NOFOLLOW_LINKS)) {
            folder.add(kata, PracticeFolder.WORKSHEET, ".feature", Worksheet.of(kata));
        }
        state.put(testFirstKey(), Boolean.toString(testFirst));
    }

    /** The saved counterexamples come last, so that a grade credits what the learner wrote. */
    public List<FeatureFile> features() {
        return features(error -> {
            throw error;
        });
    }

    /** Leaves out each file that has an error, and hands that error to {@code broken}. */
    public List<FeatureFile> features(Consumer<BadInput> broken) {
        return FeatureFile.in(folder.of(kata), kata, broken).stream()
                .sorted(Comparator.comparing(file -> Counterexample.isSavedAs(Path.of(file.name()))))
                .toList();
    }

    /**
     * The learner's own come first: a scenario just written is the one that they want to see red. In test-first, the
     * kata's stay hidden until theirs have a full {@code grade}.
     */
    public List<FeatureFile> withOurs(List<FeatureFile> theirs, Optional<Grade> grade) {
        boolean hidden = isTestFirst() && grade.filter(Grade::isFull).isEmpty();
        return hidden
                ? theirs
                : Stream.concat(theirs.stream(), FeatureFile.of(kata).stream()).toList();
    }

    /**
     * Begins a new attempt: from the starter, or from the files of an earlier attempt, whose test-first setting comes back
     * too. Returns the number of the attempt that was put aside, if there was any work.
     */
    public Optional<Integer> newAttempt(Optional<Integer> from, boolean withWorksheet) {
        Attempts attempts = new Attempts(folder, kata);
        String key = testFirstKey();
        Optional<Integer> aside = from.isPresent()
                ? attempts.restore(from.get())
                : attempts.again(
                        withWorksheet && kata.hasReference() ? Optional.of(Worksheet.of(kata)) : Optional.empty());
        aside.ifPresent(number -> state.put(key + "." + number, Boolean.toString(isTestFirst())));
        from.flatMap(number -> state.get(key + "." + number)).ifPresent(setting -> state.put(key, setting));
        new HintsSeen(folder, state).forget(kata);
        return aside;
    }

    private String testFirstKey() {
        return "test-first." + kata.id();
    }
}
