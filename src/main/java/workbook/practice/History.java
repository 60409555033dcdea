package workbook.practice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.input.WriteFailure;

/**
 * The versions of a learner's file that were put aside, as a pile of numbered copies. A reset puts the file on top.
 * An undo takes the top one, and puts the file at the bottom, so undoing again and again goes round them all.
 *
 * <p>A copy is always on disk before the file is replaced.
 */
public record History(PracticeFolder folder, Kata<?> kata) {
    private static final Pattern COPY = Pattern.compile("Solution\\.(-?\\d{1,9})\\.bak");

    /** Leaves room below for the copies that undos make. */
    private static final int FIRST = 100;

    public boolean isEmpty() {
        try {
            return !Files.isDirectory(copies()) || pile().isEmpty();
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** Puts the starter back, and returns the copy of what was there, unless that was the starter too. */
    public Optional<Path> reset() {
        return changing("reset", () -> {
            NavigableSet<Integer> pile = pile();
            Optional<Path> kept = putAside(pile.isEmpty() ? FIRST : pile.last() + 1);
            replaceFile(PracticeFolder.starter(kata));
            return kept;
        });
    }

    /** Restores the top copy, and returns the copy of what was there, unless that was the starter. */
    public Optional<Path> undo() {
        return changing("restore", () -> {
            NavigableSet<Integer> pile = pile();
            if (pile.isEmpty()) {
                throw new BadInput(
                        "There is nothing to undo: no earlier version of " + folder.solution(kata) + " is put aside.");
            }
            Path top = copy(pile.last());
            byte[] earlier = Files.readAllBytes(top);
            Optional<Path> kept = putAside(pile.first() - 1);
            replaceFile(earlier);
            Files.delete(top);
            return kept;
        });
    }

    private Optional<Path> putAside(int number) throws IOException {
        if (!Files.exists(folder.solution(kata))) {
            return Optional.empty();
        }
        byte[] work = Files.readAllBytes(folder.solution(kata));
        if (Arrays.equals(work, PracticeFolder.starter(kata))) {
            return Optional.empty();
        }
        SafeFiles.replace(copy(number), work);
        return Optional.of(copy(number));
    }

    private void replaceFile(byte[] bytes) throws IOException {
        Files.createDirectories(folder.of(kata));
        Path file = folder.solution(kata);
        SafeFiles.replace(Files.exists(file) ? file.toRealPath() : file, bytes); // a link stays a link
    }

    private NavigableSet<Integer> pile() throws IOException {
        NavigableSet<Integer> numbers = new TreeSet<>();
        try (Stream<Path> copies = Files.list(Files.createDirectories(copies()))) {
            copies.map(copy -> COPY.matcher(copy.getFileName().toString()))
                    .filter(Matcher::matches)
                    .forEach(name -> numbers.add(Integer.parseInt(name.group(1))));
        }
        return numbers;
    }

    private Path copy(int number) {
        return copies().resolve("Solution." + number + ".bak");
    }

    private Path copies() {
        return folder.records().resolve(kata.id());
    }

    private Optional<Path> changing(String verb, SafeFiles.Change<Optional<Path>> change) {
        try {
            return SafeFiles.locked(folder, change);
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput("Cannot " + verb + " " + folder.solution(kata) + " (" + failure.cause()
                    + "). Nothing is lost. " + failure.advice("Make " + folder.root() + " writable, and try again."));
        }
    }
}
