package workbook.practice;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.practice.Advice.Hint;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.State;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Riddle;
import workbook.text.TextFile;

/** Remembers the last hint and the last riddle that a learner asked for, so that asking again tells them more. */
record HintsSeen(PracticeFolder folder, State state) {
    private static final String HINT = "hint.";
    private static final String RIDDLE = "riddle.";

    /** One tier more than last time, if that was for the same rule. */
    Hint next(Kata kata, Scenario.Rule rule) {
        Set<String> deleted = kata.hasReference() && folder.isStarted(kata)
                ? Hints.methodsMissing(kata, TextFile.read(folder.solution(kata)))
                : Set.of();
        List<String> tiers = Hints.of(kata).tiers(rule.tag(), deleted);
        if (tiers.isEmpty()) {
            return new Hint(tiers, 0);
        }
        String key = HINT + kata.id();
        int before = state.get(key)
                .filter(last -> last.matches(Pattern.quote(rule.tag()) + " \\d"))
                .map(last -> last.charAt(last.length() - 1) - '0')
                .orElse(0);
        int seen = Math.min(tiers.size(), before + 1);
        state.put(key, rule.tag() + " " + seen);
        return new Hint(tiers, seen);
    }

    boolean askAgain(Riddle riddle) {
        String key = RIDDLE + riddle.kata().id();
        boolean asked = state.get(key).equals(Optional.of(riddle.mistake().name()));
        state.put(key, riddle.mistake().name());
        return asked;
    }

    void forget(Kata kata) {
        Stream.of(HINT, RIDDLE)
                .map(key -> key + kata.id())
                .filter(key -> state.get(key).isPresent())
                .forEach(key -> state.put(key, ""));
    }
}
