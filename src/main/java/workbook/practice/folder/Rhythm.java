package workbook.practice.folder;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import workbook.practice.folder.SaveLog.Save;

/**
 * Sums up the saves of one attempt.
 *
 * @param worked the time from the first save to the last, without long breaks
 * @param cycles how often red turned green through new code
 * @param undos how often red was given up, by going back to the files of an earlier green save
 * @param stayedGreen how many green saves followed a green one
 * @param longestRed the longest time without a green save, if any save was not green
 */
public record Rhythm(int saves, Duration worked, int cycles, int undos, int stayedGreen, Optional<Stretch> longestRed) {
    /** A longer time between two saves is a break, and counts as nothing. */
    private static final Duration BREAK = Duration.ofMinutes(30);

    /** Saves {@code first} to {@code last} were not green. The time runs on to the green save that ended them. */
    public record Stretch(int first, int last, Duration time) {}

    public static Rhythm of(SaveLog log) {
        return of(log.saves(), log.returnsToGreen());
    }

    static Rhythm of(List<Save> saves, Set<Save> returnsToGreen) {
        int undos = 0;
        Duration worked = Duration.ZERO;
        int cycles = 0;
        int stayedGreen = 0;
        boolean wasRed = false;
        boolean wasGreen = false;
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 0; i < saves.size(); i++) {
            Save save = saves.get(i);
            Duration untilNext = i + 1 < saves.size() ? between(save, saves.get(i + 1)) : Duration.ZERO;
            worked = worked.plus(untilNext);
            if (save.state() == SaveLog.State.GREEN) {
                boolean isUndo = returnsToGreen.contains(save);
                cycles += wasRed && !isUndo ? 1 : 0;
                undos += wasRed && isUndo ? 1 : 0;
                stayedGreen += wasGreen && !wasRed ? 1 : 0;
                wasRed = false;
                wasGreen = true;
            } else {
                wasRed |= save.state() == SaveLog.State.RED;
                boolean goesOn = i > 0 && saves.get(i - 1).state() != SaveLog.State.GREEN;
                Stretch soFar =
                        goesOn ? stretches.remove(stretches.size() - 1) : new Stretch(save.number(), 0, Duration.ZERO);
                stretches.add(
                        new Stretch(soFar.first(), save.number(), soFar.time().plus(untilNext)));
            }
        }
        return new Rhythm(
                saves.size(),
                worked,
                cycles,
                undos,
                stayedGreen,
                stretches.stream().max(Comparator.comparing(Stretch::time)));
    }

    /** The clock may also have been set back. */
    private static Duration between(Save earlier, Save later) {
        Duration time = Duration.between(earlier.time(), later.time());
        return time.isNegative() || time.compareTo(BREAK) > 0 ? Duration.ZERO : time;
    }
}
