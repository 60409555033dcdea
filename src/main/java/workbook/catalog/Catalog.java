package workbook.catalog;

import static workbook.text.Messages.message;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import workbook.code.sandbox.Jvms;
import workbook.code.sandbox.KataCode;
import workbook.kata.Kata;
import workbook.kata.KataFiles;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.Folder;
import workbook.text.TypedPath;

/** The katas that there are, in the suggested order. More can be added while the workbook runs. */
public final class Catalog implements AutoCloseable {
    private static final String ORDER = "katas/order.txt";

    private final List<FolderKata> katas = new CopyOnWriteArrayList<>();
    private final KataCode code;

    public Catalog(Jvms jvms) {
        code = new KataCode(jvms);
        Map<String, Boolean> isWarmUp = new LinkedHashMap<>();
        Bundle.read(ORDER)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" ", -1))
                .forEach(words -> isWarmUp.put(words[0], words.length > 1));
        Bundle.list("katas", "/" + KataFiles.REFERENCE)
                .forEach(name -> isWarmUp.putIfAbsent(name.split("/", -1)[1], false));
        isWarmUp.forEach((id, warmUp) -> katas.add(new FolderKata(new KataFiles(id, Optional.empty()), code, warmUp)));
    }

    /** Adds a folder that has been started, unless its id is known. {@code place} is the record that says so. */
    public void addStarted(String id, Path folder, String place) {
        if (find(id).isEmpty()) {
            add(id, folder).startedAt = Optional.of(place);
        }
    }

    /** Puts a new kata in the place of each folder whose files have changed, so that nothing that was read from them stays. */
    public void readChangedFolders() {
        katas.replaceAll(FolderKata::upToDate);
    }

    /** The list also shows the katas that are added later. */
    public List<Kata> all() {
        return Collections.unmodifiableList(katas);
    }

    public List<String> ids() {
        return katas.stream().map(Kata::id).toList();
    }

    public Optional<Kata> find(String id) {
        return all().stream().filter(kata -> kata.id().equals(id)).findFirst();
    }

    /** The first kata that has this number or this Korean title on Programmers. Spaces in a title do not count. */
    public Optional<Kata> findAsOnTheJudge(String name) {
        String wanted = plainTitle(name);
        return all().stream()
                .filter(kata -> kata.files().judgesNames().stream()
                        .map(Catalog::plainTitle)
                        .anyMatch(wanted::equals))
                .findFirst();
    }

    /** The kata with this id, number or title, or the one in the folder at this path. */
    public Kata named(String name) {
        return find(name)
                .or(() -> isKataFolder(name) ? Optional.empty() : findAsOnTheJudge(name))
                .orElseGet(() -> atPath(name));
    }

    private Kata atPath(String name) {
        Path folder = TypedPath.find(name);
        if (name.isEmpty() || !Files.isDirectory(folder)) {
            throw new BadInput(message("catalog.unknownKata", name, String.join(", ", ids())));
        }
        return inFolder(folder);
    }

    private static boolean isKataFolder(String name) {
        return new File(name).isDirectory() && isKataFolder(Path.of(name));
    }

    private static boolean isKataFolder(Path folder) {
        return Files.exists(folder.resolve(KataFiles.REFERENCE)) || new KataFiles("", Optional.of(folder)).isOnlyText();
    }

    static BadInput lacksReference(Path folder) {
        return new BadInput(
                Folder.withEnding(folder, ".java").isEmpty()
                        ? message("catalog.notAKataFolder", folder, KataFiles.REFERENCE)
                        : message("catalog.codeWithoutReference", folder, KataFiles.REFERENCE));
    }

    /** The judge puts the round of a contest before some titles, as in "[1차] 캐시". macOS stores Hangul in pieces. */
    private static String plainTitle(String title) {
        return Normalizer.normalize(title, Normalizer.Form.NFKC).replaceAll("^\\[.*]|\\s", "");
    }

    /** Adds the folder's kata, unless it is here already. */
    public Kata inFolder(Path folder) {
        if (!isKataFolder(folder)) {
            throw lacksReference(folder);
        }
        return all().stream()
                .filter(kata -> kata.files()
                        .folder()
                        .or(() -> Bundle.inTheClone(kata.files().starter()).map(Path::getParent))
                        .filter(known -> isSame(known, folder))
                        .isPresent())
                .findFirst()
                .orElseGet(() -> open(folder));
    }

    /** Compiles and runs the files that define a puzzle. */
    public KataCode code() {
        return code;
    }

    @Override
    public void close() {
        code.close();
    }

    /** The id is the folder's name. A kata whose folder is gone gives its id to the new one, which is how a folder moves. */
    private Kata open(Path folder) {
        String name = Normalizer.normalize(
                        String.valueOf(folder.toAbsolutePath().normalize().getFileName()), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\d_]+", "-")
                .replaceAll("^-|-$", "");
        String id = name;
        // The book's first page is index.html.
        for (int number = 2;
                id.matches("|index") || find(id).filter(Catalog::isInPlace).isPresent();
                number++) {
            id = (name.isEmpty() ? "kata" : name) + "-" + number;
        }
        String free = id;
        katas.removeIf(kata -> kata.id().equals(free));
        return add(id, folder);
    }

    private FolderKata add(String id, Path folder) {
        FolderKata kata = new FolderKata(new KataFiles(id, Optional.of(folder)), code, false);
        katas.add(kata);
        return kata;
    }

    private static boolean isInPlace(Kata kata) {
        return kata.files().folder().map(Files::isDirectory).orElse(true);
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException gone) {
            return false;
        }
    }
}
