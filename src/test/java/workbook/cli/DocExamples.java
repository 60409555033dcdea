package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.catalog.Catalog;
import workbook.code.sandbox.SpareJvms;

/**
 * Does what a page of the manual tells its reader to do. A block of the kind "text" is the screen of the command before
 * it, and "..." stands for lines that are left out.
 */
public final class DocExamples {
    private static final Pattern PARTS = Pattern.compile("(?s)```(?<kind>sh|text)\n(?<lines>.*?)```"
            + "|Save (?:this|what it prints) as `(?<file>[^`]+)`[^`]*```java\n(?<code>.*?)```"
            + "|If your `(?<empty>\\w+)` does nothing yet");
    private static final Pattern COMMAND =
            Pattern.compile("(?:echo (?<input>.*) \\| )?\\./kata(?! jshell)(?<words>.*)");

    /** The manual shows these commands on wrong code or on too few tests. All the others succeed. */
    private static final Pattern FALLS_SHORT =
            Pattern.compile(" (?!check \\S+trains/Mine.java( --save-limits \\S+)?$)((check|why|grade) .*|test blocks)");

    private final Path dir;
    private final Catalog catalog;
    private String screen = "";

    private DocExamples(Path dir, Catalog catalog) {
        this.dir = dir;
        this.catalog = catalog;
    }

    /** All that the commands write goes into {@code dir}. */
    public static void run(Path page, Path dir) throws IOException {
        try (Catalog catalog = new Catalog(SpareJvms.WITH_FULL_TIME)) {
            DocExamples reader = new DocExamples(dir, catalog);
            for (Matcher part = PARTS.matcher(Files.readString(page)); part.find(); ) {
                reader.follow(part);
            }
        }
    }

    private void follow(Matcher part) throws IOException {
        if (part.group("file") != null) {
            Workbook.write(dir.resolve(part.group("file")), part.group("code"));
        } else if (part.group("empty") != null) {
            Path file = dir.resolve("practice/blocks/Solution.java");
            Workbook.write(
                    file, Files.readString(file).replaceFirst("(" + part.group("empty") + "\\(.*\\s+)throw .*", "$1"));
        } else if (part.group("kind").equals("text")) {
            requireOnScreen(part.group("lines"), screen);
        } else {
            part.group("lines")
                    .lines()
                    .map(COMMAND::matcher)
                    .filter(Matcher::matches)
                    .forEach(this::type);
        }
    }

    private void type(Matcher command) {
        List<Object> words = new ArrayList<>(List.of("--dir", dir.resolve("practice")));
        Pattern.compile("\\S+")
                .matcher(command.group("words"))
                .results()
                .map(MatchResult::group)
                .forEach(word ->
                        words.add(word.matches("prices|bowling|limits\\.txt|practice/.*") ? dir.resolve(word) : word));
        if (words.contains("book")) {
            words.addAll(List.of("--out", dir.resolve("book")));
        }
        Workbook.Result result = Workbook.run(
                catalog,
                SpareJvms.WITH_FULL_TIME,
                Objects.requireNonNullElse(command.group("input"), ""),
                words.toArray());
        result.exits(FALLS_SHORT.matcher(command.group("words")).matches() ? 1 : 0);
        screen = result.out().replace(dir + File.separator, "").replace(File.separatorChar, '/');
    }

    /** Each stretch of lines must be on the screen exactly, and after the stretch before it. */
    public static void requireOnScreen(String shown, String screen) {
        int from = 0;
        for (String stretch : shown.split("(?m)^\\.\\.\\.\n", -1)) {
            from = screen.indexOf(stretch, from);
            assertTrue(from >= 0, "The manual shows:\n" + stretch + "but the screen is:\n" + screen);
        }
    }
}
