package workbook.practice.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.check.Counterexample;
import workbook.kata.Kata;
import workbook.kata.KataFiles;
import workbook.scenarios.Scenario;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.Folder;
import workbook.text.Language;
import workbook.text.TextFile;
import workbook.text.WriteFailure;

/** The learner's own files, in a folder for each kata that they have started. */
public record PracticeFolder(Path root) {
    public static final String WORKSHEET = "rules";
    static final String STATE = "state";

    public static Path usualRoot() {
        return Bundle.home().resolve("practice");
    }

    public Path of(Kata kata) {
        return root.resolve(kata.id());
    }

    public Path solution(Kata kata) {
        return of(kata).resolve("Solution.java");
    }

    /** Where the learner's code goes: the solution, or the whole folder if the kata has no starter. */
    public Path work(Kata kata) {
        return kata.hasReference() ? solution(kata) : of(kata);
    }

    /** The clone's; or, for a jar that has left its clone, a copy beside the learner's file. */
    public Path readme(Kata kata) {
        String name = kata.files().readme();
        if (kata.files().folder().isPresent()) {
            return Files.exists(Path.of(name))
                    ? Path.of(name)
                    : kata.files().folder().get();
        }
        try {
            return Bundle.inTheClone(name)
                    .orElseGet(() -> add(kata, name.replaceAll(".*/|\\.md$", ""), ".md", Bundle.read(name)));
        } catch (BadInput readOnly) {
            return Path.of(name);
        }
    }

    /** The README, if it has a folded part, which is where it explains a way to solve the puzzle. */
    public Optional<Path> idea(Kata kata) {
        return kata.files().readmeText().contains("<details>") ? Optional.of(readme(kata)) : Optional.empty();
    }

    /** Throws {@link BadInput} if the kata's own files lie where the learner's go, since a reset would take them away. */
    public void requireApartFrom(Kata kata) {
        Path learners = of(kata).toAbsolutePath().normalize();
        if (kata.files()
                .folder()
                .filter(folder -> folder.toAbsolutePath().normalize().startsWith(learners))
                .isPresent()) {
            throw new BadInput(
                    message("practice.kataInsidePractice", kata.files().folder().get()));
        }
    }

    public Path worksheet(Kata kata) {
        return of(kata).resolve(WORKSHEET + ".feature");
    }

    /** With the rule's line, if the worksheet still has it. */
    public String placeInWorksheet(Kata kata, Scenario.Rule rule) {
        Path file = worksheet(kata);
        List<String> lines = Files.isRegularFile(file)
                ? TextFile.read(file).lines().map(String::strip).toList()
                : List.of();
        // A worksheet in another language has the same tag above the rule.
        int tag = rule.tag().isEmpty() ? -1 : lines.indexOf(rule.tag());
        int line = lines.contains(rule.heading()) || tag < 0 ? lines.indexOf(rule.heading()) : tag + 1;
        return file + (line < 0 ? "" : ":" + (line + 1));
    }

    /** A kata without a reference has no starter, so its folder is enough. */
    public boolean isStarted(Kata kata) {
        return Files.exists(solution(kata), LinkOption.NOFOLLOW_LINKS)
                || (!kata.files().has(KataFiles.REFERENCE) && Files.isDirectory(of(kata)));
    }

    /** Whether the solution is still the starter in any language, however an editor has saved it. */
    public boolean hasStarterCode(Kata kata) {
        if (!kata.hasReference()) {
            return FolderSnapshot.filesIn(of(kata)).isEmpty();
        }
        try {
            List<String> lines = TextFile.read(solution(kata)).strip().lines().toList();
            return Stream.of(Language.values())
                    .map(language -> language.during(kata.files()::starterText))
                    .anyMatch(starter -> lines.equals(starter.strip().lines().toList()));
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** Copies the starter, unless there is a file already, and says whether it did. */
    public boolean start(Kata kata) {
        try {
            FolderLink.write(this, kata);
            return !isStarted(kata)
                    && SafeFiles.locked(this, () -> {
                        if (isStarted(kata)) {
                            return false;
                        }
                        writeStarter(kata);
                        return true;
                    });
        } catch (IOException e) {
            throw unwritable(solution(kata), e);
        }
    }

    /** Adds a counterexample to the learner's features. It must be small enough to have one. */
    public Path add(Counterexample example) {
        return add(example.kata(), example.name(), ".feature", example.feature().orElseThrow());
    }

    /** Adds a file, unless it is there already. If another has its name, this one gets a number. */
    public Path add(Kata kata, String name, String ending, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        try {
            return SafeFiles.locked(this, () -> {
                Path file = Folder.placeFor(Files.createDirectories(of(kata)), name, ending, bytes);
                if (!Files.exists(file)) {
                    SafeFiles.replace(file, bytes);
                }
                return file;
            });
        } catch (IOException e) {
            throw unwritable(of(kata).resolve(name + ending), e);
        }
    }

    private static BadInput unwritable(Path file, IOException e) {
        WriteFailure failure = new WriteFailure(e);
        return new BadInput(message("text.cannotCreate", file, failure.cause()) + " "
                + failure.advice(message("practice.nameWritableFolder")));
    }

    /** Where the workbook keeps its own files about the learner's. */
    public Path records() {
        return root.resolve(".kata");
    }

    /** Where it keeps the copies, the attempts and the logs of one kata. */
    Path records(Kata kata) {
        return records(kata.id());
    }

    /** An id has no dot, and of our own files only the state has none. */
    Path records(String id) {
        return records().resolve(id.equals(STATE) ? STATE + ".kata" : id);
    }

    /** The records of a kata called "state" may lie where the state file belongs. Format 1 allows that. */
    void makeRoomForTheState() {
        try {
            if (Files.isDirectory(records().resolve(STATE)) && !Files.exists(records(STATE))) {
                SafeFiles.locked(this, () -> SafeFiles.move(records().resolve(STATE), records(STATE)));
            }
        } catch (IOException readOnly) {
            // Reading the state gives a warning then.
        }
    }

    /** Call it inside {@link SafeFiles#locked}. */
    void writeStarter(Kata kata) throws IOException {
        if (kata.hasReference()) {
            SafeFiles.replaceTheirs(solution(kata), starter(kata));
        } else {
            Files.createDirectories(of(kata));
        }
    }

    static byte[] starter(Kata kata) {
        kata.solution(); // this refuses a folder that has moved, or whose starter has an error
        return kata.files().starterText().getBytes(UTF_8);
    }
}
