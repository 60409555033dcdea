package workbook.ui.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import workbook.practice.folder.PracticeFolder;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.WriteFailure;

/** Writes the living documentation: an index and a page for each kata, which need no server and no network. */
public final class Book {
    /** Every file of ours has this near its start. Any other file is someone's work. */
    static final String MARK = "Written by kata book";

    private Book() {}

    private record Entry(Page page, List<Svg.Drawing> cover) {}

    /** Returns the file to open. */
    public static Path write(List<Edition> editions, Path folder, Consumer<String> warn) {
        return write(
                editions.stream().map(Progress::new).toList(), Map.of("practice", "", "warning", ""), folder, warn);
    }

    /** Writes the book of the learner's own code, and returns the file to open. */
    public static Path writeYours(List<Progress> katas, PracticeFolder practice, Path folder, Consumer<String> warn) {
        String warning = whyEmpty(katas, practice).orElse("");
        return write(katas, Map.of("practice", place(practice), "warning", warning), folder, warn);
    }

    /** A warning for the learner's book, if none of its katas is started. */
    public static Optional<String> whyEmpty(List<Progress> katas, PracticeFolder practice) {
        if (katas.stream().anyMatch(kata -> practice.isStarted(kata.edition.kata()))) {
            return Optional.empty();
        }
        String reason = Files.isDirectory(practice.root())
                ? message("book.noKataStarted", place(practice))
                : message("book.noSuchFolder", place(practice));
        return Optional.of(reason + " " + message("book.startKata"));
    }

    private static String place(PracticeFolder practice) {
        return practice.root().toAbsolutePath().normalize().toString();
    }

    private static Path write(List<Progress> katas, Map<String, String> yours, Path folder, Consumer<String> warn) {
        Map<String, String> files = new LinkedHashMap<>();
        List<Entry> entries = new ArrayList<>();
        Svg covers = new Svg();
        for (Progress kata : katas) {
            PageMaker maker = new PageMaker(kata);
            Page page = maker.page();
            files.put(page.file(), Templates.fill("kata", page));
            entries.add(new Entry(page, maker.cover().map(covers::draw).stream().toList()));
        }
        Map<String, Object> index = new HashMap<>(yours);
        index.putAll(Map.of("title", message("book.indexTitle"), "katas", entries, "papers", covers.papers()));
        files.put(Language.current().file("index.html"), Templates.fill("index", index));
        files.put(
                Language.current().file("search-index.js"),
                SearchIndex.of(entries.stream().map(Entry::page).toList()));
        files.put("search.js", Templates.resource("search.js"));
        files.put("book.css", Templates.resource("book.css"));
        files.put("book.js", Templates.resource("book.js"));
        try {
            Files.createDirectories(folder);
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                keepIfNotOurs(path, warn);
                Files.writeString(path, file.getValue());
            }
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput(message("book.cannotWriteBook", folder, failure.cause()) + " "
                    + failure.advice(message("book.nameAnotherFolder")));
        }
        return folder.resolve(Language.current().file("index.html"));
    }

    static String start(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(200), UTF_8);
        }
    }

    static void keepIfNotOurs(Path file, Consumer<String> warn) throws IOException {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && start(file).contains(MARK)) {
            return;
        }
        Path kept = Path.of(file + ".bak");
        for (int number = 2; Files.exists(kept, LinkOption.NOFOLLOW_LINKS); number++) {
            kept = Path.of(file + "." + number + ".bak");
        }
        Files.move(file, kept);
        warn.accept(message("book.otherFileKept", file, kept.getFileName()));
    }
}
