package workbook.kata;

import workbook.text.Bundle;
import workbook.text.Folder;
import workbook.text.TextFile;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.BadInput;

/**
 * Says where the files of one kata are, and reads them. A name is a path: on disk for a user's folder, and otherwise in
 * the repository and in the {@link Bundle}.
 */
public record KataFiles(Kata<?> kata) {
    public static final String REFERENCE = "Reference.java";

    private static final int MOST_MEGABYTES = 1;

    /** A feature with a wrong ending counts too, because it is an error in the kata. */
    private static final Pattern CODE_OR_FEATURE = Pattern.compile("(?is).*\\.(java|features?|gherkin|txt)");

    private static final Pattern JUDGES_LINK =
            Pattern.compile("\\[([^]\\n]+)]\\(https://[\\w.]*programmers\\.co\\.kr/\\S*/lessons/(\\d+)");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s[^;\\n]*;");

    /** The names of the features, in teaching order. */
    public List<String> features() {
        return kata.folder().isPresent() ? list("", ".feature") : Bundle.list("features/" + kata.id(), ".feature");
    }

    /** The names of the lessons, in order. A kata may have none. */
    public List<String> lessons() {
        return list("lessons", ".jsh");
    }

    public String readme() {
        return name("README.md");
    }

    /** The text of the README, which is empty for a kata without one. */
    public String readmeText() {
        return optional("README.md");
    }

    /** The puzzle's Korean title and its number on the judge, from the README's link to it. Either may be missing. */
    public List<String> judgesNames() {
        try {
            return JUDGES_LINK
                    .matcher(readmeText())
                    .results()
                    .limit(1)
                    .flatMap(link -> Stream.of(link.group(1), link.group(2)))
                    .filter(name -> name.matches(".*[가-힣].*|\\d{4,}"))
                    .toList();
        } catch (BadInput unreadable) {
            return List.of();
        }
    }

    public String starter() {
        return name("Solution.java");
    }

    /** The starter as the learner gets it. */
    public String starterText() {
        return inItsPackage(read(starter()));
    }

    /** The source of the reference, as a file that the learner could hand in. */
    public String referenceText() {
        String text = has(REFERENCE)
                ? read(name(REFERENCE))
                : Bundle.read(kata.reference().getClass().getName().replace('.', '/') + ".java");
        boolean hasOtherName = text.matches("(?s).*\\bclass\\s+Reference\\b.*");
        return inItsPackage(hasOtherName ? text.replaceAll("\\bReference\\b", "Solution") : text)
                .replace("\r\n", "\n");
    }

    /** A hash of the files that decide a verdict, as they are now. A shipped kata also has code among our classes. */
    public String fingerprint() {
        Stream<String> contents = kata.folder().isPresent()
                ? onDisk().stream().map(file -> kata.folder().orElseThrow().relativize(file) + " " + hashOf(file))
                : Stream.of(
                                features(),
                                Bundle.list("katas/" + kata.id(), ".java"),
                                Bundle.list(kata.getClass().getPackageName().replace('.', '/'), ".class"))
                        .flatMap(List::stream)
                        .map(name -> name + " " + UUID.nameUUIDFromBytes(Bundle.bytes(name)));
        return UUID.nameUUIDFromBytes(contents.collect(Collectors.joining("\n")).getBytes(UTF_8))
                .toString();
    }

    /** The code and the features of a user's folder. A shipped kata has none that could change. */
    public List<Path> onDisk() {
        return kata.folder().map(Folder::filesOutsidePractice).orElse(List.of()).stream()
                .filter(file -> CODE_OR_FEATURE.matcher(file.toString()).matches())
                .toList();
    }

    private static String hashOf(Path file) {
        try {
            return UUID.nameUUIDFromBytes(
                            TextFile.readAsPasted(file, MOST_MEGABYTES).getBytes(UTF_8))
                    .toString();
        } catch (BadInput unreadable) {
            return "";
        }
    }

    public String startScript() {
        return name("start.jsh");
    }

    /** The text of the hints, which is empty for a kata without any. */
    String hints() {
        return optional("hints.md");
    }

    /** The name of a file in the kata's folder. */
    public String name(String file) {
        return kata.folder().map(folder -> folder.resolve(file).toString()).orElse("katas/" + kata.id() + "/" + file);
    }

    /** The path to show for a file of this name. It opens from the current folder, unless only the jar has the file. */
    public Path path(String name) {
        return kata.folder().isPresent()
                ? Path.of(name)
                : Bundle.inTheClone(name).orElse(Path.of(name));
    }

    public boolean has(String file) {
        return kata.folder().isPresent() ? Files.exists(Path.of(name(file))) : Bundle.has(name(file));
    }

    public String read(String name) {
        return kata.folder().isPresent() ? TextFile.read(Path.of(name), MOST_MEGABYTES) : Bundle.read(name);
    }

    /** The names of the files with this ending in a folder of the kata's folder, sorted. */
    public List<String> list(String folder, String ending) {
        if (kata.folder().isEmpty()) {
            return Bundle.list(name(folder), ending);
        }
        // Editors keep their locks and macOS its metadata in hidden files with the same ending.
        String[] names = Path.of(name(folder))
                .toAbsolutePath()
                .toFile()
                .list((any, file) -> file.endsWith(ending) && !file.startsWith("."));
        return Stream.ofNullable(names)
                .flatMap(Stream::of)
                .sorted()
                .map(file -> Path.of(name(folder), file).toString())
                .toList();
    }

    private String optional(String file) {
        return has(file) ? read(name(file)) : "";
    }

    private String inItsPackage(String source) {
        String line = "package " + kata.packageName() + ";";
        Matcher theirs = PACKAGE.matcher(source);
        return theirs.find()
                ? theirs.replaceFirst(Matcher.quoteReplacement(line))
                : line + " // Leave this line out when you paste the file into the judge.\n\n" + source;
    }
}
