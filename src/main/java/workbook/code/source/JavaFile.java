package workbook.code.source;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * What a Java file declares and which names it uses. It is read without compiling, so a file with errors has one too.
 *
 * @param packageLine empty if the file has none
 * @param members those of all its classes, in the order of the text; a class stands before its own members
 * @param whole whether the file has no syntax error
 */
public record JavaFile(
        Source source,
        String packageName,
        Range packageLine,
        List<Import> imports,
        List<Member> members,
        boolean whole) {

    /** The characters from {@code start} up to, but not including, {@code end}. */
    public record Range(int start, int end) {
        static final Range NONE = new Range(0, 0);

        public boolean isEmpty() {
            return start >= end;
        }
    }

    /** {@code name} is what is imported, such as {@code java.util.*}. */
    public record Import(String name, Range range) {
        /** The package that it imports from, if one of these files is in that package. */
        public Optional<String> packageAmong(List<JavaFile> files) {
            return files.stream()
                    .map(JavaFile::packageName)
                    .filter(known -> name.startsWith(known + "."))
                    .max(Comparator.comparingInt(String::length));
        }
    }

    public enum Kind {
        CLASS,
        METHOD,
        CONSTRUCTOR,
        FIELD
    }

    /**
     * A class, or a member of one.
     *
     * @param owners the classes around it, the outermost first
     * @param declaration present for a method that has a body
     * @param body a method's body with its braces, or a field's first value; otherwise it is empty
     * @param names every name that it uses, and the words "assert" and "throw". A name after a dot is there twice, as "name" and as ".name"
     * @param outerNames the variables and classes that it uses and does not declare
     * @param calls the calls that it makes
     */
    public record Member(
            Kind kind,
            List<String> owners,
            String name,
            Optional<Declaration> declaration,
            Set<Modifier> modifiers,
            boolean annotated,
            Range range,
            Range body,
            Set<String> names,
            Set<String> outerNames,
            List<MethodCall> calls) {}

    public record MethodCall(String name, List<Range> arguments) {}

    public Path file() {
        return source.file();
    }

    public String text(Range range) {
        return source.text(range);
    }

    /** The methods that have a body. */
    public List<Declaration> methods() {
        return members.stream().flatMap(member -> member.declaration().stream()).toList();
    }

    public List<Member> topLevel() {
        return members.stream().filter(member -> member.owners().isEmpty()).toList();
    }

    /** Every call that the file makes. */
    public Stream<MethodCall> calls() {
        return topLevel().stream().flatMap(type -> type.calls().stream());
    }

    /** The names of its top-level classes. A syntax error may hide one, so then the file's own name counts too. */
    public Set<String> classNames() {
        Set<String> names = new LinkedHashSet<>();
        topLevel().forEach(type -> names.add(type.name()));
        if (!whole) {
            names.add(stem());
        }
        return names;
    }

    /** Whether the file imports from this package or one below it, or writes its name out. */
    public boolean uses(String library) {
        return imports.stream().anyMatch(line -> line.name().startsWith(library + "."))
                || (source.text().contains(library + ".")
                        && namesInClasses().containsAll(List.of(library.split("\\."))));
    }

    /** The full name of one of its top-level classes. */
    public String qualified(String className) {
        return packageName.isEmpty() ? className : packageName + "." + className;
    }

    /** The source with another package line. No line changes its number. */
    public Source inPackage(String name) {
        return packageName.equals(name)
                ? source
                : source.with(List.of(new Source.Edit(packageLine, name.isEmpty() ? "" : "package " + name + "; ")));
    }

    /** The file's name without its ending. */
    public String stem() {
        return source.name().replaceFirst("\\.java$", "");
    }

    /** The names that it uses, apart from those of its own classes. */
    public Set<String> names() {
        Set<String> names = namesInClasses();
        imports.stream()
                .filter(this::isOfOwnPackage)
                .forEach(line -> names.addAll(List.of(line.name().split("\\."))));
        members.stream().filter(member -> member.kind() == Kind.CLASS).forEach(type -> names.remove(type.name()));
        imports.stream()
                .filter(line -> !isOfOwnPackage(line))
                .forEach(line -> names.remove(line.name().substring(line.name().lastIndexOf('.') + 1)));
        return names;
    }

    private Set<String> namesInClasses() {
        Set<String> names = new TreeSet<>();
        topLevel().forEach(type -> names.addAll(type.names()));
        return names;
    }

    private boolean isOfOwnPackage(Import line) {
        return line.name().startsWith(packageName + ".");
    }

    /** The text without the parts that other files cannot depend on. While it stays the same, they need no new compile. */
    public String publicFace() {
        return source.with(members.stream()
                        .filter(member -> member.kind() != Kind.FIELD
                                || !member.modifiers().contains(Modifier.FINAL))
                        .filter(member -> !member.body().isEmpty())
                        .map(member -> new Source.Edit(member.body(), ""))
                        .distinct()
                        .toList())
                .text();
    }
}
