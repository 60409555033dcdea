package workbook.kata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import workbook.code.source.Source;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.Folder;
import workbook.text.Language;
import workbook.text.TextFile;
import workbook.text.Translations;

/**
 * Says where the files of one kata are, and reads them. A name is a path: on disk for a user's folder, and otherwise in
 * the repository and in the {@link Bundle}.
 */
public record KataFiles(String id, Optional<Path> folder) {
    public static final String REFERENCE = "Reference.java";

    private static final int MOST_MEGABYTES = 1;

    /** A feature with a wrong ending counts too, because it is an error in the kata. */
    private static final Pattern CODE_OR_FEATURE =
            Pattern.compile("(?is).*\\.(java|features?|gherkin|txt)|.*ko\\.json");

    private static final Pattern JUDGES_LINK =
            Pattern.compile("\\[([^]\\n]+)]\\(https://[\\w.]*programmers\\.co\\.kr/\\S*/lessons/(\\d+)");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s[^;\\n]*;");

    /** The names of the features, in teaching order. */
    public List<String> features() {
        return named(".feature");
    }

    /** The files with this ending among the features. A user's folder may have those anywhere. */
    private List<String> named(String ending) {
        return folder.map(top -> Folder.withEnding(top, ending).stream()
                        .map(Path::toString)
                        .toList())
                .orElseGet(() -> Bundle.list("features/" + id, ending));
    }

    /** Whether it is a folder with a README and no code. Any code or limits in a kata's folder need a reference. */
    public boolean isOnlyText() {
        return folder.isPresent()
                && !has(REFERENCE)
                && has(inOurLanguage("README.md"))
                && !has("limits.txt")
                && Folder.withEnding(folder.get(), ".java").isEmpty();
    }

    /** The package of the learner's files. Maven compiles the files of all katas together, so each has its own. */
    public String packageName() {
        String name = id.replace('-', '_');
        return SourceVersion.isName(name) && !name.equals("java") ? name : "kata_" + name;
    }

    /** The names of the Java files in the folder {@code src}, at any depth. */
    public List<String> parts() {
        if (folder.isEmpty()) {
            return Bundle.list(name("src"), ".java");
        }
        Path src = Path.of(name("src"));
        List<Path> all = Files.isDirectory(src) ? Folder.files(src, unreadable -> {}) : List.of();
        return all.stream()
                .map(Path::toString)
                .filter(name -> name.endsWith(".java"))
                .toList();
    }

    /** The full names of the reference and the parts, if the build has compiled them. Otherwise it is empty. */
    public List<String> builtClasses() {
        String reference = "workbook.katas." + id + ".Reference";
        if (folder.isPresent() || !Bundle.hasClass(reference)) {
            return List.of();
        }
        Stream<String> parts = parts().stream()
                .filter(name -> !name.endsWith("package-info.java"))
                .map(name -> name.substring(name("src/").length(), name.lastIndexOf('.'))
                        .replace('/', '.'));
        return Stream.concat(parts, Stream.of(reference)).toList();
    }

    /** The file with this name, ready for the compiler. */
    public Source source(String name) {
        return new Source(path(name), read(name));
    }

    /** The README's first heading, or else the id. */
    public String title() {
        try {
            return readmeText()
                    .lines()
                    .filter(line -> line.matches("#+ +\\S.*"))
                    .findFirst()
                    .map(line -> line.replaceFirst("#+", "").strip())
                    .orElse(id);
        } catch (BadInput unreadable) {
            return id;
        }
    }

    /** The names of the lessons, in order. A kata may have none. */
    public List<String> lessons() {
        return list("lessons", ".jsh");
    }

    /** The README in the learner's language, if the kata has one. */
    public String readme() {
        return name(inOurLanguage("README.md"));
    }

    /** Reads every file whose name ends in ko.json, so that each can stand beside the files that it translates. */
    public Translations translations() {
        if (Language.current() == Language.ENGLISH) {
            return Translations.NONE;
        }
        String ending = Language.current().code() + ".json";
        List<String> names = new ArrayList<>(folder.isPresent() ? List.of() : Bundle.list("katas/" + id, ending));
        names.addAll(named(ending));
        Translations all = Translations.NONE;
        for (String name : names) {
            all = all.with(name, read(name));
        }
        return all;
    }

    /** The text of the README, which is empty for a kata without one. */
    public String readmeText() {
        return optional(inOurLanguage("README.md"));
    }

    /** The puzzle's Korean title and its number on the judge, from the README's link to it. Either may be missing. */
    public List<String> judgesNames() {
        try {
            return JUDGES_LINK
                    .matcher(optional("README.md") + optional(Language.KOREAN.file("README.md")))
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
        return inItsPackage(Comments.translated(read(starter()), translations()));
    }

    /** The source of the reference, as a file that the learner could hand in. */
    public String referenceText() {
        String text = PACKAGE.matcher(Comments.translated(read(name(REFERENCE)), translations()))
                .replaceFirst("");
        boolean hasOtherName = text.matches("(?s).*\\bclass\\s+Reference\\b.*");
        return inItsPackage(hasOtherName ? text.replaceAll("\\bReference\\b", "Solution") : text)
                .replace("\r\n", "\n");
    }

    /** A hash of the files that decide a verdict, as they are now. */
    public String fingerprint() {
        Stream<String> contents = folder.isPresent()
                ? onDisk().stream().map(file -> folder.orElseThrow().relativize(file) + " " + hashOf(file))
                : Stream.concat(features().stream(), Bundle.list("katas/" + id, ".java").stream())
                        .map(name -> name + " " + UUID.nameUUIDFromBytes(Bundle.bytes(name)));
        return hashOf(contents.collect(Collectors.joining("\n")));
    }

    /** It changes when one of the files on disk does. It is quicker than {@link #fingerprint} for the jar, which has none. */
    public String version() {
        return folder.isPresent() ? fingerprint() : "";
    }

    /** The code and the features of a user's folder. A shipped kata has none that could change. */
    public List<Path> onDisk() {
        return folder.map(Folder::filesOutsidePractice).orElse(List.of()).stream()
                .filter(file -> CODE_OR_FEATURE.matcher(file.toString()).matches())
                .toList();
    }

    private static String hashOf(Path file) {
        try {
            return hashOf(TextFile.readAsPasted(file, MOST_MEGABYTES));
        } catch (BadInput unreadable) {
            return "";
        }
    }

    private static String hashOf(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }

    public String startScript() {
        return name("start.jsh");
    }

    /** The file in the kata's folder from which the hints are read. It may be missing. */
    public String hintsFile() {
        return inOurLanguage("hints.md");
    }

    /** The text of the hints, which is empty for a kata without any. */
    String hints() {
        return optional(hintsFile());
    }

    /** The name of a file in the kata's folder. */
    public String name(String file) {
        return folder.map(top -> top.resolve(file).toString()).orElse("katas/" + id + "/" + file);
    }

    /** The path to show for a file of this name. It opens from the current folder, unless only the jar has the file. */
    public Path path(String name) {
        return folder.isPresent() ? Path.of(name) : Bundle.inTheClone(name).orElse(Path.of(name));
    }

    public boolean has(String file) {
        return folder.isPresent() ? Files.exists(Path.of(name(file))) : Bundle.has(name(file));
    }

    public String read(String name) {
        return folder.isPresent() ? TextFile.read(Path.of(name)) : Bundle.read(name);
    }

    /** The names of the files with this ending in a subfolder of the kata's folder, sorted. */
    public List<String> list(String subfolder, String ending) {
        if (folder.isEmpty()) {
            return Bundle.list(name(subfolder), ending);
        }
        return Folder.list(Path.of(name(subfolder)), ending).stream()
                .map(Path::toString)
                .toList();
    }

    /** A kata that has the file in one language shows it to everyone. */
    private String inOurLanguage(String file) {
        return Stream.concat(Stream.of(Language.current()), Stream.of(Language.values()))
                .map(language -> language.file(file))
                .filter(this::has)
                .findFirst()
                .orElse(file);
    }

    private String optional(String file) {
        return has(file) ? read(name(file)) : "";
    }

    private String inItsPackage(String source) {
        String line = "package " + packageName() + ";";
        Matcher theirs = PACKAGE.matcher(source);
        return theirs.find()
                ? theirs.replaceFirst(Matcher.quoteReplacement(line))
                : line + " // " + message("kata.noteOnPackageLine") + "\n\n" + source.replaceFirst("^\\R+", "");
    }
}
