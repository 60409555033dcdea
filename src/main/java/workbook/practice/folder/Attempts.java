package workbook.practice.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.text.BadInput;
import workbook.text.Folder;

/**
 * The attempts at one kata. An earlier one is a numbered folder of plain files, which the workbook never changes or
 * deletes. The current one has the next number.
 */
public record Attempts(PracticeFolder folder, Kata kata) {
    private static final Pattern EARLIER = Pattern.compile("attempt-([1-9]\\d{0,8})");

    /** The numbers of the earlier attempts, and then that of the current one. */
    public List<Integer> numbers() {
        String[] names =
                Objects.requireNonNullElse(folder.records(kata).toFile().list(), new String[0]);
        List<Integer> numbers = new ArrayList<>();
        Stream.of(names)
                .map(EARLIER::matcher)
                .filter(Matcher::matches)
                .forEach(name -> numbers.add(Integer.parseInt(name.group(1))));
        Collections.sort(numbers);
        numbers.add(numbers.isEmpty() ? 1 : numbers.get(numbers.size() - 1) + 1);
        return numbers;
    }

    public int current() {
        return Collections.max(numbers());
    }

    public SaveLog currentLog() {
        return log(current());
    }

    /** A log has its attempt's number from the start, so that putting an attempt aside is one rename. */
    public SaveLog log(int attempt) {
        return new SaveLog(folder.records(kata).resolve("saves-" + attempt));
    }

    public Path files(int attempt) {
        return folder.records(kata).resolve("attempt-" + attempt);
    }

    /** Throws {@link BadInput} unless there is an attempt with this number. */
    public int require(int attempt) {
        if (!numbers().contains(attempt)) {
            throw new BadInput(message(
                    "practice.noSuchAttempt",
                    attempt,
                    kata.id(),
                    numbers().stream().map(String::valueOf).collect(Collectors.joining(", "))));
        }
        return attempt;
    }

    /** Begins again from the starter and any worksheet. Returns the number of the attempt that was put aside, if there was any work. */
    public Optional<Integer> again(Optional<String> worksheet) {
        return SafeFiles.changing(folder, message("practice.cannotPutAside", folder.of(kata)), () -> {
            Optional<Integer> aside = putAside();
            if (worksheet.isPresent()) {
                SafeFiles.replaceTheirs(folder.worksheet(kata), worksheet.get().getBytes(UTF_8));
            }
            folder.writeStarter(kata);
            return aside;
        });
    }

    /** Begins a new attempt from a copy of an earlier one's files. Returns as {@link #again} does. */
    public Optional<Integer> restore(int attempt) {
        if (require(attempt) == current()) {
            throw new BadInput(message("practice.attemptIsCurrent", attempt));
        }
        return SafeFiles.changing(folder, message("practice.cannotRestore", folder.of(kata)), () -> {
            List<Path> copies = allFiles(files(attempt));
            Optional<Integer> aside = putAside();
            for (Path copy : copies) {
                SafeFiles.restore(copy, folder.of(kata).resolve(files(attempt).relativize(copy)));
            }
            if (!copies.contains(files(attempt).resolve(folder.solution(kata).getFileName()))) {
                SafeFiles.delete(folder.solution(kata));
            }
            return aside;
        });
    }

    /** Copies every file, and only then deletes them, apart from the solution. That may be a link, and then it stays one. */
    private Optional<Integer> putAside() throws IOException {
        List<Path> files = allFiles(folder.of(kata));
        if (files.isEmpty()
                || (files.size() == 1
                        && isSolution(files.get(0))
                        && Files.isRegularFile(files.get(0))
                        && Arrays.equals(Files.readAllBytes(files.get(0)), PracticeFolder.starter(kata))
                        && currentLog().saves().size() <= 1)) {
            return Optional.empty();
        }
        int number = current();
        SafeFiles.copyInto(files(number), folder.of(kata), files, this::isSolution);
        for (Path file : files) {
            if (!isSolution(file)) {
                SafeFiles.delete(file);
            }
        }
        return Optional.of(number);
    }

    private boolean isSolution(Path file) {
        return kata.hasReference() && file.equals(folder.solution(kata));
    }

    /** Hidden files are an editor's or Git's, and stay where they are. A folder that cannot be read stops the copy. */
    private static List<Path> allFiles(Path top) throws IOException {
        List<String> unreadable = new ArrayList<>();
        List<Path> files = Files.isDirectory(top) ? Folder.filesAndLinks(top, unreadable::add) : List.of();
        if (!unreadable.isEmpty()) {
            throw new AccessDeniedException(top.toString());
        }
        return files;
    }
}
