package workbook.practice.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.practice.folder.SaveLog.State;

class SaveLogTest {
    private static final Instant START = Instant.parse("2026-01-01T10:00:00Z");

    @Test
    void theLogIsBoundedButKeepsTheLastGreenSave(@TempDir Path dir) throws IOException {
        SaveLog log = new SaveLog(dir);
        for (int i = 1; i <= SaveLog.MOST_SAVES + 5; i++) {
            log.add(snapshot(i), i <= 2 ? State.GREEN : State.RED, START);
        }
        assertEquals(
                List.of(2, 6, 7),
                log.saves().stream().limit(3).map(SaveLog.Save::number).toList());
        assertEquals(SaveLog.MOST_SAVES + 1, log.saves().size());
    }

    @Test
    void aSecondRunOfOneSaveIsNoNewSave(@TempDir Path dir) throws IOException {
        SaveLog log = new SaveLog(dir);
        for (State state : List.of(State.CUT_SHORT, State.GREEN, State.CUT_SHORT)) {
            log.add(snapshot(1), state, START);
        }
        assertEquals(
                List.of(State.GREEN),
                log.saves().stream().map(SaveLog.Save::state).toList());
    }

    @Test
    void theRhythmCountsCyclesAndLeavesBreaksOut() {
        State[] states = {
            State.RED, State.GREEN, State.BROKEN, State.GREEN, State.RED, State.BROKEN, State.RED, State.GREEN
        };
        int[] minutes = {0, 3, 4, 5, 6, 8, 600, 602};
        List<SaveLog.Save> saves = IntStream.range(0, states.length)
                .mapToObj(i -> new SaveLog.Save(i + 1, START.plusSeconds(60L * minutes[i]), states[i], ""))
                .toList();
        assertEquals(
                new Rhythm(
                        8,
                        Duration.ofMinutes(10),
                        2,
                        0,
                        1,
                        Optional.of(new Rhythm.Stretch(5, 7, Duration.ofMinutes(4)))),
                Rhythm.of(saves, Set.of()));
    }

    private static FolderSnapshot snapshot(int number) {
        return new FolderSnapshot(new TreeMap<>(Map.of("Solution.java", new byte[] {(byte) number})), "stamp" + number);
    }
}
