package workbook.solution;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import workbook.solution.JavaFile.Member;
import workbook.solution.JavaFile.Range;

/** Merges a solution and its helpers into the one file that the judge takes: no package line, and no tests. */
record Export(Javac javac) {
    /** Throws {@link Fault} if the merged file does not compile. */
    String of(List<Source> sources) {
        Set<String> imports = new LinkedHashSet<>();
        List<String> bodies = new ArrayList<>();
        List<SourceLine> unmergeable = new ArrayList<>();
        for (Source source : sources) {
            JavaFile file = read(withoutTests(source));
            importOfOwnClass(read(source)).ifPresent(unmergeable::add);
            file.imports().stream()
                    .filter(line -> !file.isOfOwnPackage(line))
                    .forEach(line -> imports.add(file.text(line.range())));
            bodies.add(body(file, !bodies.isEmpty()));
        }
        String text = (String.join("\n", imports) + "\n\n" + String.join("\n\n", bodies)).strip() + "\n";
        try {
            javac.compile(List.of(new Source(Path.of("the merged file"), text)));
        } catch (Fault clash) {
            throw unmergeable.isEmpty()
                    ? Fault.of(Reason.CANNOT_MERGE, clash.evidence())
                    : Fault.of(Reason.IMPORTS_OWN_CLASS, new Evidence.Stack(unmergeable.get(0), List.of()));
        }
        return text;
    }

    private static Optional<SourceLine> importOfOwnClass(JavaFile file) {
        return file.imports().stream()
                .filter(file::isOfOwnPackage)
                .findFirst()
                .map(line ->
                        file.source().line(file.source().lineAt(line.range().start())));
    }

    /** Drops the lines that only test code stood on, and a blank line after them. */
    private Source withoutTests(Source source) {
        List<String> before = source.text().lines().toList();
        List<String> after = TestCode.removedFrom(source, javac).text().lines().toList();
        StringBuilder text = new StringBuilder();
        boolean dropping = false;
        for (int i = 0; i < after.size(); i++) {
            boolean changed = !after.get(i).equals(before.get(i));
            dropping = after.get(i).isBlank() && (changed || dropping);
            if (!dropping) {
                text.append(changed ? after.get(i).stripTrailing() : after.get(i))
                        .append('\n');
            }
        }
        return new Source(source.file(), text.toString());
    }

    /** A file may have only one public class, so a helper loses that word. */
    private static String body(JavaFile file, boolean isHelper) {
        List<Source.Edit> edits = new ArrayList<>();
        Stream.concat(Stream.of(file.packageLine()), file.imports().stream().map(JavaFile.Import::range))
                .filter(range -> !range.isEmpty())
                .forEach(range -> edits.add(new Source.Edit(withRestOfLine(file, range), "")));
        for (Member type : file.topLevel()) {
            if (isHelper && type.modifiers().contains(Modifier.PUBLIC)) {
                edits.add(new Source.Edit(type.range(), file.text(type.range()).replaceFirst("\\bpublic\\s+", "")));
            }
        }
        return file.source().with(edits).text().strip();
    }

    /** Takes in a comment after the range, such as the starter's note on its package line. */
    private static Range withRestOfLine(JavaFile file, Range range) {
        Matcher rest =
                Pattern.compile("[ \\t]*(//.*)?\\n?").matcher(file.source().text());
        rest.region(range.end(), file.source().text().length());
        return rest.lookingAt() ? new Range(range.start(), rest.end()) : range;
    }

    private JavaFile read(Source source) {
        return JavaFileReader.read(source, javac.parse(source));
    }
}
