package workbook.practice.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.text.BadInput;

/**
 * The versions of a learner's file that were put aside, as a pile of numbered copies. A reset puts the file on top.
 * An undo takes the top one, and puts the file at the bottom, so undoing again and again goes round them all.
 *
 * <p>Going back to green replaces several files, so its copy is a folder. A copy is always on disk before the file is replaced.
 */
public record History(PracticeFolder folder, Kata kata) {
    private static final Pattern COPY = Pattern.compile("(?:Solution|Folder)\\.(-?\\d{1,9})(?:\\.bak)?");

    /** Leaves room below for the copies that undos make. */
    private static final int FIRST = 100;

    public boolean isEmpty() {
        try {
            return !Files.isDirectory(folder.records(kata)) || pile().isEmpty();
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** Puts the starter back, and returns the copy of what was there, unless that was the starter too. */
    public Optional<Path> reset() {
        if (!kata.hasReference()) {
            throw new BadInput(message("practice.noStarter", kata.id()));
        }
        return SafeFiles.changing(folder, message("practice.cannotReset", folder.solution(kata)), () -> {
            Optional<Path> kept = putAside(aboveTheTop());
            replaceFile(PracticeFolder.starter(kata));
            return kept;
        });
    }

    /** Restores the top copy, and returns the copy of what was there, unless that was the starter. */
    public Optional<Path> undo() {
        return SafeFiles.changing(folder, message("practice.cannotRestore", folder.work(kata)), () -> {
            NavigableSet<Integer> pile = pile();
            if (pile.isEmpty()) {
                throw new BadInput(message("practice.nothingToUndo", folder.work(kata)));
            }
            if (Files.isDirectory(folderCopy(pile.last()))) {
                Path top = folderCopy(pile.last());
                List<Path> copies = FolderSnapshot.filesIn(top);
                Path kept = keepFolder(
                        pile.first() - 1,
                        copies.stream()
                                .filter(copy -> !Files.isSymbolicLink(copy))
                                .map(copy -> FolderSnapshot.nameOf(copy, top))
                                .collect(Collectors.toSet()));
                for (Path copy : copies) {
                    SafeFiles.restore(copy, folder.of(kata).resolve(top.relativize(copy)));
                }
                SafeFiles.discard(top);
                return Optional.of(kept);
            }
            Path top = copy(pile.last());
            byte[] earlier = Files.readAllBytes(top);
            Optional<Path> kept = putAside(pile.first() - 1);
            replaceFile(earlier);
            SafeFiles.delete(top);
            return kept;
        });
    }

    /** {@code copy} has what the green save replaced. It is empty if the files were as in that save already. */
    public record BackToGreen(SaveLog.Save save, Optional<Path> copy) {}

    /** Makes the Java and feature files as they were at the last green save. Empty if there was none. */
    public Optional<BackToGreen> backToGreen() {
        SaveLog log = new Attempts(folder, kata).currentLog();
        return log.lastGreen()
                .map(save -> SafeFiles.changing(folder, message("practice.cannotRestore", folder.work(kata)), () -> {
                    Map<String, byte[]> green = log.files(save);
                    boolean isSame = FolderSnapshot.of(folder.of(kata)).holdsJust(green);
                    return new BackToGreen(save, isSame ? Optional.empty() : Optional.of(replaceFolder(green)));
                }));
    }

    /** Puts new text in the solution, and returns the copy of what was there, even if that was the starter. */
    public Path replaceSolution(String text) {
        return SafeFiles.changing(folder, message("practice.cannotChange", folder.solution(kata)), () -> {
            Path kept = copy(aboveTheTop());
            byte[] before = Files.readAllBytes(folder.solution(kata));
            SafeFiles.copy(folder.solution(kata), kept);
            boolean fromWindows = new String(before, UTF_8).contains("\r\n");
            replaceFile((fromWindows ? text.replaceAll("\r?\n", "\r\n") : text).getBytes(UTF_8));
            return kept;
        });
    }

    private int aboveTheTop() throws IOException {
        NavigableSet<Integer> pile = pile();
        return pile.isEmpty() ? FIRST : pile.last() + 1;
    }

    private Path replaceFolder(Map<String, byte[]> files) throws IOException {
        Path kept = keepFolder(aboveTheTop(), files.keySet());
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            SafeFiles.replaceTheirs(folder.of(kata).resolve(file.getKey()), file.getValue());
        }
        return kept;
    }

    /** Copies the Java and feature files, and then deletes them, apart from those that are about to be {@code rewritten}. */
    private Path keepFolder(int number, Set<String> rewritten) throws IOException {
        List<Path> now = FolderSnapshot.filesIn(folder.of(kata)).stream()
                .filter(Files::isRegularFile)
                .toList();
        Predicate<Path> stays = file -> rewritten.contains(FolderSnapshot.nameOf(file, folder.of(kata)));
        Path kept = SafeFiles.copyInto(folderCopy(number), folder.of(kata), now, stays);
        for (Path file : now) {
            if (!stays.test(file)) {
                SafeFiles.delete(file);
            }
        }
        return kept;
    }

    private Optional<Path> putAside(int number) throws IOException {
        if (!Files.exists(folder.solution(kata))) {
            return Optional.empty();
        }
        byte[] work = Files.readAllBytes(folder.solution(kata));
        if (Arrays.equals(work, PracticeFolder.starter(kata))) {
            return Optional.empty();
        }
        SafeFiles.copy(folder.solution(kata), copy(number));
        return Optional.of(copy(number));
    }

    private void replaceFile(byte[] bytes) throws IOException {
        SafeFiles.replaceTheirs(folder.solution(kata), bytes);
    }

    private NavigableSet<Integer> pile() throws IOException {
        NavigableSet<Integer> numbers = new TreeSet<>();
        try (Stream<Path> copies = Files.list(Files.createDirectories(folder.records(kata)))) {
            copies.map(copy -> COPY.matcher(copy.getFileName().toString()))
                    .filter(Matcher::matches)
                    .forEach(name -> numbers.add(Integer.parseInt(name.group(1))));
        }
        return numbers;
    }

    private Path copy(int number) {
        return folder.records(kata).resolve("Solution." + number + ".bak");
    }

    private Path folderCopy(int number) {
        return folder.records(kata).resolve("Folder." + number);
    }
}
