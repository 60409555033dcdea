package workbook.practice.folder;

import static workbook.text.Messages.message;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.practice.NextStep;
import workbook.text.BadInput;
import workbook.text.TextFile;

/** The saves of one attempt at a kata. Each is a zip file, whose name has its number, its time and its state. */
public record SaveLog(Path folder) {
    /** Older saves are dropped, apart from the last green one. */
    static final int MOST_SAVES = 1_000;

    private static final Pattern NAME =
            Pattern.compile("(\\d{1,9})-(\\d{1,15})-(RED|GREEN|BROKEN|CUT_SHORT)-(\\w+)\\.zip");

    public enum State {
        RED,
        GREEN,
        /** It did not compile, a file had an error, or there was nothing to run. */
        BROKEN,
        /** The next save came before the verdict. */
        CUT_SHORT;

        public static State of(NextStep step) {
            if (step.isGreenForTheLearner()) {
                return GREEN;
            }
            boolean isRed = step instanceof NextStep.MakeGreen
                    || step instanceof NextStep.FixScenario
                    || (step instanceof NextStep.FixFile file && file.awaitsCode());
            return isRed ? RED : BROKEN;
        }
    }

    public record Save(int number, Instant time, State state, String stamp) {
        private String fileName() {
            return number + "-" + time.toEpochMilli() + "-" + state + "-" + stamp + ".zip";
        }
    }

    /** The oldest first. */
    public List<Save> saves() {
        String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        return Stream.of(names)
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .map(name -> new Save(
                        Integer.parseInt(name.group(1)),
                        Instant.ofEpochMilli(Long.parseLong(name.group(2))),
                        State.valueOf(name.group(3)),
                        name.group(4)))
                .sorted(Comparator.comparingInt(Save::number))
                .toList();
    }

    /** The green saves that only bring back the files of an earlier green one, as an undo does. */
    Set<Save> returnsToGreen() {
        Set<Map<String, Long>> seen = new HashSet<>();
        Set<Save> returns = new HashSet<>();
        for (Save save : saves()) {
            try {
                if (save.state() == State.GREEN && !seen.add(FolderSnapshot.checksums(file(save)))) {
                    returns.add(save);
                }
            } catch (IOException damaged) {
                // It counts by its name, and asking for its changes reports the damage.
            }
        }
        return returns;
    }

    Optional<Save> lastGreen() {
        return lastGreen(saves());
    }

    /** Call it inside {@link SafeFiles#locked}. A second run of the same save only brings its state up to date. */
    public void add(FolderSnapshot snapshot, State state, Instant time) throws IOException {
        List<Save> saves = saves();
        Optional<Save> last = saves.stream().reduce((earlier, later) -> later);
        if (last.isPresent() && last.get().stamp().equals(snapshot.stamp())) {
            if (state != State.CUT_SHORT && state != last.get().state()) {
                SafeFiles.move(
                        file(last.get()),
                        file(new Save(last.get().number(), last.get().time(), state, snapshot.stamp())));
            }
            return;
        }
        // Not forced to the disk, since the verdict waits for this and it is never the only copy of anything.
        Path draft = Files.write(Files.createDirectories(folder).resolve(".draft"), snapshot.zipped());
        SafeFiles.move(draft, file(new Save(last.map(Save::number).orElse(0) + 1, time, state, snapshot.stamp())));
        for (Save old : saves.subList(0, Math.max(0, saves.size() + 1 - MOST_SAVES))) {
            if (state == State.GREEN || !lastGreen(saves).equals(Optional.of(old))) {
                SafeFiles.delete(file(old));
            }
        }
    }

    SortedMap<String, byte[]> files(Save save) {
        try {
            return FolderSnapshot.unzip(file(save));
        } catch (IOException damaged) {
            throw new BadInput(message("practice.cannotReadSave", save.number(), file(save)));
        }
    }

    /** The lines of a unified diff from the save before to this one. The first save is compared with nothing. */
    public List<String> diff(Save save) {
        Map<String, byte[]> after = files(save);
        Map<String, byte[]> before = saves().stream()
                .filter(earlier -> earlier.number() < save.number())
                .reduce((earlier, later) -> later)
                .<Map<String, byte[]>>map(this::files)
                .orElse(Map.of());
        List<String> diff = new ArrayList<>();
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .forEach(name -> {
                    List<String> old = lines(name, before);
                    diff.addAll(UnifiedDiffUtils.generateUnifiedDiff(
                            before.containsKey(name) ? name : null,
                            after.containsKey(name) ? name : null,
                            old,
                            DiffUtils.diff(old, lines(name, after)),
                            2));
                });
        return diff;
    }

    private static List<String> lines(String name, Map<String, byte[]> files) {
        try {
            return TextFile.read(new ByteArrayInputStream(files.getOrDefault(name, new byte[0])), name, 1)
                    .lines()
                    .toList();
        } catch (BadInput notText) {
            return List.of(message("practice.binaryFile"));
        }
    }

    private static Optional<Save> lastGreen(List<Save> saves) {
        return saves.stream().filter(save -> save.state() == State.GREEN).reduce((earlier, later) -> later);
    }

    private Path file(Save save) {
        return folder.resolve(save.fileName());
    }
}
