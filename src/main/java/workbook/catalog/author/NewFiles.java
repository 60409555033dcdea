package workbook.catalog.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import workbook.kata.KataFiles;
import workbook.text.BadInput;
import workbook.text.WriteFailure;

/** Writes the files of a new kata, so that a kill leaves none of them half written. */
final class NewFiles {
    private NewFiles() {}

    /**
     * A new folder appears whole. Into one that exists the files are moved one by one, and the reference comes last, because
     * it makes the folder a kata. The same command then goes on where a killed one stopped.
     */
    static void write(Path folder, Map<String, String> files) {
        try {
            for (Map.Entry<String, String> wanted : files.entrySet()) {
                Path file = folder.resolve(wanted.getKey());
                if (Files.exists(file, NOFOLLOW_LINKS)
                        && (Files.exists(folder.resolve(KataFiles.REFERENCE)) || !holds(file, wanted.getValue()))) {
                    throw new BadInput(message("catalog.alreadyExists", file));
                }
            }
            Path target = folder.toAbsolutePath().normalize();
            boolean exists = Files.exists(target, NOFOLLOW_LINKS);
            Path draft = (exists ? target : target.resolveSibling("")).resolve("." + target.getFileName() + ".draft");
            try {
                Files.createDirectories(draft);
                for (Map.Entry<String, String> file : files.entrySet()) {
                    Files.writeString(
                            draft.resolve(file.getKey()),
                            file.getValue(),
                            StandardOpenOption.CREATE,
                            StandardOpenOption.TRUNCATE_EXISTING,
                            StandardOpenOption.SYNC);
                }
                for (String name : exists ? referenceLast(files.keySet()) : List.of("")) {
                    Files.move(draft.resolve(name), target.resolve(name), StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                files.keySet().forEach(name -> draft.resolve(name).toFile().delete());
                draft.toFile().delete();
            }
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput(message("catalog.cannotWriteKata", folder, failure.cause()) + " "
                    + failure.advice(message("catalog.nameAnotherFolder")));
        }
    }

    private static List<String> referenceLast(Set<String> names) {
        return names.stream()
                .sorted(Comparator.comparing(KataFiles.REFERENCE::equals))
                .toList();
    }

    private static boolean holds(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
