package workbook.catalog;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.Bundle;
import workbook.kata.KataFiles;
import workbook.text.TypedPath;
import workbook.katas.advert.Advert;
import workbook.katas.blocks.Blocks;
import workbook.katas.buildings.Buildings;
import workbook.katas.pillars.Pillars;
import workbook.katas.sequence.Sequence;
import workbook.practice.folder.FolderLink;
import workbook.practice.folder.PracticeFolder;
import workbook.code.sandbox.KataCode;

/** The katas that there are, in the suggested order. More can be added while the workbook runs. */
public final class Catalog implements AutoCloseable {
    private final List<Kata<?>> katas = new CopyOnWriteArrayList<>(
            List.of(new Pillars(), new Advert(), new Buildings(), new Sequence(), new Blocks()));
    private final KataCode code;

    public Catalog() {
        this(UnaryOperator.identity());
    }

    /** {@code timeAllowed} turns the stated limit of a call to a folder's code into the time that it really gets. */
    public Catalog(UnaryOperator<Duration> timeAllowed) {
        code = new KataCode(timeAllowed);
        Bundle.list("katas", "/" + KataFiles.REFERENCE)
                .forEach(name -> katas.add(new FolderKata(name.split("/", -1)[1], Optional.empty(), code)));
    }

    /** Puts the kata last. Its id must be new, because the id also names the learner's folder. */
    public void add(Kata<?> kata) {
        if (find(kata.id()).isPresent()) {
            throw new BadInput("There is a kata \"" + kata.id() + "\" already. Give the new one another id.");
        }
        katas.add(kata);
    }

    /** Adds the kata folders that have been started in this practice folder. None of their files is read yet. */
    public Catalog withFoldersOf(PracticeFolder practice) {
        for (FolderLink link : FolderLink.allIn(practice)) {
            if (find(link.id()).isEmpty()) {
                FolderKata kata = new FolderKata(link.id(), Optional.of(link.folder()), code);
                kata.rememberedAt(link.file() + ":1");
                katas.add(kata);
            }
        }
        return this;
    }

    /** Puts a new kata in the place of each folder whose files have changed, so that nothing that was read from them stays. */
    public void readChangedFolders() {
        katas.replaceAll(kata -> kata instanceof FolderKata folder ? folder.upToDate() : kata);
    }

    /** The list also shows the katas that are added later. */
    public List<Kata<?>> all() {
        return Collections.unmodifiableList(katas);
    }

    public List<String> ids() {
        return katas.stream().map(Kata::id).toList();
    }

    public Optional<Kata<?>> find(String id) {
        return katas.stream().filter(kata -> kata.id().equals(id)).findFirst();
    }

    /** The first kata that has this number or this Korean title on Programmers. Spaces in a title do not count. */
    public Optional<Kata<?>> findAsOnTheJudge(String name) {
        String wanted = plainTitle(name);
        return katas.stream()
                .filter(kata -> new KataFiles(kata)
                        .judgesNames().stream().map(Catalog::plainTitle).anyMatch(wanted::equals))
                .findFirst();
    }

    /** The kata with this id, number or title, or the one in the folder at this path. */
    public Kata<?> named(String name) {
        return find(name)
                .or(() -> isKataFolder(name) ? Optional.empty() : findAsOnTheJudge(name))
                .orElseGet(() -> atPath(name));
    }

    private Kata<?> atPath(String name) {
        Path folder = TypedPath.find(name);
        if (name.isEmpty() || !Files.isDirectory(folder)) {
            throw new BadInput(
                    "There is no kata \"" + name + "\". Choose from " + String.join(", ", ids())
                            + ". You can also give a kata's number or Korean title on Programmers, or the path of a kata folder.");
        }
        return inFolder(folder);
    }

    private static boolean isKataFolder(String name) {
        return new File(name, KataFiles.REFERENCE).exists();
    }

    /** The judge puts the round of a contest before some titles, as in "[1차] 캐시". macOS stores Hangul in pieces. */
    private static String plainTitle(String title) {
        return Normalizer.normalize(title, Normalizer.Form.NFKC).replaceAll("^\\[.*]|\\s", "");
    }

    /** Adds the folder's kata, unless it is here already. */
    public Kata<?> inFolder(Path folder) {
        if (!Files.exists(folder.resolve(KataFiles.REFERENCE))) {
            throw new BadInput(folder + " has no " + KataFiles.REFERENCE
                    + ", so it is not a kata folder. To draft one, run kata new DIR --from FILE.");
        }
        return katas.stream()
                .filter(kata -> kata.folder()
                        .or(() ->
                                Bundle.inTheClone(new KataFiles(kata).starter()).map(Path::getParent))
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
    private Kata<?> open(Path folder) {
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
        find(id).ifPresent(katas::remove);
        Kata<?> kata = new FolderKata(id, Optional.of(folder), code);
        katas.add(kata);
        return kata;
    }

    private static boolean isInPlace(Kata<?> kata) {
        return kata.folder().map(Files::isDirectory).orElse(true);
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException gone) {
            return false;
        }
    }
}
