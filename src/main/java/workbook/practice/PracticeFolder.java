package workbook.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.input.Bundle;

/** The learner's own files, in a folder for each kata that they have started. */
public record PracticeFolder(Path root) {

    public static Path usualRoot() {
        return Bundle.home().resolve("practice");
    }

    public Path of(Kata<?> kata) {
        return root.resolve(kata.id());
    }

    public Path solution(Kata<?> kata) {
        return of(kata).resolve("Solution.java");
    }

    public boolean isStarted(Kata<?> kata) {
        return Files.exists(solution(kata), LinkOption.NOFOLLOW_LINKS);
    }

    /** Copies the starter, unless there is a file already, and says whether it did. */
    public boolean start(Kata<?> kata) {
        try {
            return !isStarted(kata)
                    && SafeFiles.locked(this, () -> {
                        if (isStarted(kata)) {
                            return false;
                        }
                        Files.createDirectories(of(kata));
                        SafeFiles.replace(solution(kata), starter(kata));
                        return true;
                    });
        } catch (IOException e) {
            throw new BadInput("Cannot create " + solution(kata) + " (" + SafeFiles.reason(e)
                    + "). Name a folder that you can write to with --dir.");
        }
    }

    /** Where the workbook keeps its own files about the learner's. */
    Path records() {
        return root.resolve(".kata");
    }

    static byte[] starter(Kata<?> kata) {
        return Bundle.read("katas/" + kata.id() + "/Solution.java").getBytes(UTF_8);
    }
}
