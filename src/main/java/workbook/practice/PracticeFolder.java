package workbook.practice;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.input.Bundle;

/** The learner's own files: one {@code Solution.java} in a folder for each kata that they have started. */
public record PracticeFolder(Path root) {

    public Path solution(Kata<?> kata) {
        return root.resolve(kata.id()).resolve("Solution.java");
    }

    public boolean isStarted(Kata<?> kata) {
        return Files.exists(solution(kata), LinkOption.NOFOLLOW_LINKS);
    }

    /** Copies the starter, unless there is a file already, and says whether it did. */
    public boolean start(Kata<?> kata) {
        if (isStarted(kata)) {
            return false;
        }
        try {
            Files.createDirectories(root.resolve(kata.id()));
            Files.writeString(
                    solution(kata),
                    Bundle.read("katas/" + kata.id() + "/Solution.java"),
                    StandardOpenOption.CREATE_NEW);
            return true;
        } catch (IOException e) {
            String reason = e instanceof FileSystemException problem ? problem.getReason() : e.getMessage();
            throw new BadInput("Cannot create " + solution(kata) + (reason == null ? "" : " (" + reason + ")")
                    + ". Name a folder that you can write to with --dir.");
        }
    }

    /** The started katas, the one saved last first, and then the others in their own order. */
    public List<Kata<?>> byLastSave(List<Kata<?>> katas) {
        return katas.stream()
                .sorted(Comparator.comparingLong(
                        kata -> -solution(kata).toFile().lastModified()))
                .toList();
    }
}
