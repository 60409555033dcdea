package workbook.code.source;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Reason;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.JavaFile.Range;

/** Merges a solution and its helpers into the one file that the judge takes: no package line, and no tests. */
public record Export(Javac javac) {
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierPart}+");

    /** Throws {@link Fault} if the merged file does not compile. */
    public String of(List<Source> sources) {
        List<JavaFile> files =
                sources.stream().map(source -> javac.read(withoutTests(source))).toList();
        Set<String> imports = new LinkedHashSet<>();
        List<String> bodies = new ArrayList<>();
        for (JavaFile file : files) {
            file.imports().stream()
                    .filter(line -> line.packageAmong(files).isEmpty())
                    .forEach(line -> imports.add(file.text(line.range())));
            bodies.add(body(file, !bodies.isEmpty()));
        }
        String text = (String.join("\n", imports) + "\n\n" + String.join("\n\n", bodies)).strip() + "\n";
        return compiled(new Source(Path.of(message("code.mergedFile")), text), files)
                .text();
    }

    /** Without a package, no name can be imported from the learner's own classes. The compiler shows where one was. */
    private Source compiled(Source merged, List<JavaFile> files) {
        try {
            javac.compile(List.of(merged));
            return merged;
        } catch (Fault fault) {
            List<Source.Edit> edits = fault.evidence() instanceof Evidence.CompileErrors compiler
                    ? compiler.errors().stream()
                            .flatMap(error -> repair(error, merged, files).stream())
                            .distinct()
                            .toList()
                    : List.of();
            if (edits.isEmpty()) {
                throw Fault.of(Reason.CANNOT_MERGE, fault.evidence());
            }
            return compiled(merged.with(edits), files);
        }
    }

    /** Takes the package's name away from before a class, or puts a class's name before a member that was imported. */
    private static Optional<Source.Edit> repair(Evidence.CompileError error, Source merged, List<JavaFile> files) {
        Place place = error.line().place();
        int offset = merged.text()
                        .lines()
                        .limit(Math.max(0, place.line() - 1))
                        .mapToInt(line -> line.length() + 1)
                        .sum()
                + place.column()
                - 1;
        Optional<Source.Edit> unqualified = files.stream()
                .map(file -> file.packageName() + ".")
                .filter(prefix -> prefix.length() > 1 && merged.text().startsWith(prefix, offset + 1 - prefix.length()))
                .max(Comparator.comparingInt(String::length))
                .map(prefix -> new Source.Edit(new Range(offset + 1 - prefix.length(), offset + 1), ""));
        if (unqualified.isPresent()) {
            return unqualified;
        }
        Matcher name = NAME.matcher(merged.text())
                .region(Math.max(0, offset), merged.text().length());
        if (!error.lacksSymbol() || !name.lookingAt()) {
            return Optional.empty();
        }
        Set<String> imported = files.stream()
                .flatMap(file -> file.imports().stream())
                .map(JavaFile.Import::name)
                .collect(Collectors.toSet());
        return files.stream()
                .flatMap(file -> file.members().stream()
                        .filter(member -> member.name().equals(name.group())
                                && !member.owners().isEmpty())
                        .map(member -> String.join(".", member.owners()) + ".")
                        .filter(owner -> imported.contains(file.qualified(owner + name.group()))
                                || imported.contains(file.qualified(owner + "*"))))
                .findFirst()
                .map(owner -> Source.Edit.insert(offset, owner));
    }

    /** Drops the lines that only test code stood on, and a blank line after them. */
    private Source withoutTests(Source source) {
        List<String> before = source.text().lines().toList();
        List<String> after = javac.withoutTests(source).text().lines().toList();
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
}
