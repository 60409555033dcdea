package workbook.check.batch;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import workbook.check.CheckedFile;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.source.NoJavaCode;
import workbook.text.BadInput;
import workbook.text.Folder;

/** Checks many files and folders. In a folder, it passes over the files that solve none of our katas. */
public record BatchCheck(FileChecker checker, Progress progress, Consumer<String> warn) {
    /** Hears how the work goes. {@code number} counts the Java files from 1. */
    public interface Progress {
        void at(int number, int all, String doing);
    }

    /**
     * What the whole batch came to.
     *
     * @param files how many files were seen
     * @param otherLanguages how many of those that are not Java are programs in another language
     * @param lookalikes the files that seem to solve other puzzles
     */
    public record Summary(
            Map<Verdict, Integer> verdicts,
            int files,
            int notJava,
            int otherLanguages,
            List<Path> lookalikes,
            long seed) {
        public int checked() {
            return verdicts.values().stream().mapToInt(Integer::intValue).sum();
        }
    }

    /** Gives each result to {@code results} as soon as it is known. */
    public Summary of(List<Path> paths, Consumer<CheckedFile> results) {
        Set<Path> files = new LinkedHashSet<>();
        paths.forEach(path -> files.addAll(Files.isDirectory(path) ? Folder.files(path, warn) : List.of(path)));
        List<Path> sources = files.stream()
                .filter(file -> paths.contains(file) || isJava(file))
                .toList();
        Map<Verdict, Integer> verdicts = new TreeMap<>();
        for (int i = 0; i < sources.size(); i++) {
            int number = i + 1;
            Path file = sources.get(i);
            check(file, paths.contains(file), doing -> progress.at(number, sources.size(), doing))
                    .ifPresent(checked -> {
                        results.accept(checked);
                        verdicts.merge(checked.finding().verdict(), 1, Integer::sum);
                    });
        }
        int otherLanguages = (int) files.stream()
                .filter(file -> !paths.contains(file) && NoJavaCode.isOtherLanguage(file))
                .count();
        return new Summary(
                verdicts,
                files.size(),
                files.size() - sources.size(),
                otherLanguages,
                checker.lookalikes(),
                checker.seed());
    }

    private Optional<CheckedFile> check(Path file, boolean named, Consumer<String> doing) {
        doing.accept(message("check.reading"));
        try {
            return named ? Optional.of(checker.named(file, doing)) : checker.found(file, doing);
        } catch (BadInput unreadable) {
            return Optional.of(checker.unusable(file, Optional.empty(), Fault.of(unreadable)));
        }
    }

    private static boolean isJava(Path file) {
        return file.toString().matches("(?is).*\\.java(\\.txt)?"); // Notepad adds ".txt"
    }
}
