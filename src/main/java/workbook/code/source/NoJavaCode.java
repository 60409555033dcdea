package workbook.code.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.SourceLine;

/** Recognises the files for which the compiler's own errors would mislead. */
public final class NoJavaCode {
    private static final Map<String, String> LANGUAGES = Map.ofEntries(
            Map.entry("py", "Python"),
            Map.entry("js", "JavaScript"),
            Map.entry("c", "C"),
            Map.entry("cc", "C++"),
            Map.entry("cpp", "C++"),
            Map.entry("cs", "C#"),
            Map.entry("kt", "Kotlin"),
            Map.entry("go", "Go"),
            Map.entry("rb", "Ruby"),
            Map.entry("swift", "Swift"));
    private static final Pattern PYTHON = Pattern.compile("(?m)^def \\w+\\(.*:");
    private static final Pattern SOLUTION = Pattern.compile("[\\w\\]>] +solution *\\([^()]*\\)[\\s/*]*\\{");

    private NoJavaCode() {}

    /** Whether the file's name says that it is a program in another language. */
    public static boolean isOtherLanguage(Path file) {
        return LANGUAGES.containsKey(ending(file));
    }

    /** Whether it is a whole program, as Baekjoon wants it. On LeetCode a class Solution has the method, under any name. */
    public static boolean readsStandardInput(JavaFile file) {
        return file.source().text().contains("System.in")
                && file.methods().stream().anyMatch(method -> method.name().equals("main"))
                && file.methods().stream()
                        .noneMatch(method -> method.name().equals("solution")
                                || (method.owner().equals("Solution")
                                        && !method.result().equals("void")));
    }

    public static Optional<Fault> in(JavaFile file) {
        Source source = file.source();
        if (!file.whole()) {
            return Optional.ofNullable(
                            PYTHON.matcher(source.text()).find() ? "Python" : LANGUAGES.get(ending(source.file())))
                    .map(language -> Fault.of(Reason.OTHER_LANGUAGE, Evidence.NONE, source.file(), language));
        }
        if (readsStandardInput(file)) {
            return Optional.of(Fault.of(Reason.READS_STANDARD_INPUT, Evidence.NONE, source.file()));
        }
        // The text declares the method, and the parser did not see it.
        Matcher written = SOLUTION.matcher(source.text());
        if (!written.find()
                || file.methods().stream().anyMatch(method -> method.name().equals("solution"))) {
            return Optional.empty();
        }
        SourceLine line = source.line(source.lineAt(written.start()));
        return Optional.of(Fault.of(Reason.COMMENTED_OUT, new Evidence.Stack(line, List.of(), false), source.file()));
    }

    private static String ending(Path file) {
        String name = file.toString();
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
