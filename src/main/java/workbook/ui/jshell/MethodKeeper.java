package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import workbook.code.Fault;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Kind;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.Source;
import workbook.code.source.Source.Edit;
import workbook.kata.Kata;
import workbook.practice.folder.History;
import workbook.practice.folder.PracticeFolder;
import workbook.text.BadInput;
import workbook.ui.jshell.TypedCode.Typed;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Puts a typed method into the learner's file, with the typed helpers that it needs. */
record MethodKeeper(Kata kata, PracticeFolder folder, TypedCode typed, Workshop workshop, Screen screen) {
    private static final String INDENT = "    ";
    private static final Pattern LITERAL = Pattern.compile("([\"'])(\\\\.|.)*?\\1");
    private static final Pattern MODIFIERS =
            Pattern.compile("((@[\\w.]+(\\([^)]*\\))?|public|protected|private|static|final|synchronized)\\s+)*");

    /** Changes nothing if the file would not compile afterwards. */
    void keep(String name) {
        if (typed.isReplayed("keep-" + name.hashCode())) {
            screen.say(message("jshell.keptBefore", name));
            return;
        }
        List<Typed> code = typed.neededBy(List.of(name), workshop);
        if (code.isEmpty()) {
            throw new BadInput(message("jshell.nothingToKeep", name));
        }
        Stream.of(kata.methods().getMethods()).forEach(method -> requireToFit(method, code));
        folder.start(kata);
        Path path = folder.solution(kata);
        JavaFile file = workshop.parse(Source.read(path));
        Source kept = file.whole() ? withCode(file, code) : file.source();
        try {
            workshop.submit(workshop.read(kept), kata.solution());
        } catch (Fault broken) {
            screen.say(Style.RED, message("jshell.keepWouldNotCompile", path));
            screen.line(broken.excerpt());
            return;
        }
        if (kept.text().equals(file.source().text())) {
            screen.line(message("jshell.alreadyKept", path, name));
            return;
        }
        Path copy = new History(folder, kata).replaceSolution(kept.text());
        screen.say(
                Style.GREEN,
                message(
                        "jshell.kept",
                        code.stream().map(Typed::name).distinct().collect(Collectors.joining(", ")),
                        path));
        List<String> overwritten = file.members().stream()
                .filter(old -> !old.name().equals(name) && !old.names().contains("UnsupportedOperationException"))
                .filter(old -> old.kind() != Kind.CLASS
                        || code.stream().anyMatch(each -> each.name().equals(old.name())))
                .filter(old -> !kept.text().contains(file.text(old.range())))
                .map(Member::name)
                .toList();
        if (!overwritten.isEmpty()) {
            screen.say(Style.YELLOW, message("jshell.helpersReplaced", String.join(", ", overwritten)));
        }
        screen.line(message("jshell.oldFileKept", copy, CommandText.suggest(folder, "undo " + kata.id())));
    }

    /** A method with other types would lie beside the kata's own, and no scenario would call it. */
    private void requireToFit(Method needed, List<Typed> code) {
        List<Declaration> namesakes = code.stream()
                .flatMap(each -> each.member().declaration().stream())
                .filter(method -> method.name().equals(needed.getName()))
                .toList();
        if (!namesakes.isEmpty()
                && namesakes.stream()
                        .noneMatch(method -> needed.equals(kata.solution())
                                ? method.fits(needed)
                                : method.isLike(Declaration.of(needed)))) {
            throw new BadInput(message("jshell.keepHasOtherTypes", Declaration.of(needed), namesakes.get(0)));
        }
    }

    private Source withCode(JavaFile file, List<Typed> code) {
        Optional<Member> found = file.members().stream()
                .filter(member -> member.kind() == Kind.CLASS)
                .max(Comparator.comparing((Member type) -> inside(file, type)
                                .anyMatch(member -> member.name().equals("solution")))
                        .thenComparing(type -> type.name().equals("Solution")));
        if (found.isEmpty()) {
            return file.source();
        }
        Member owner = found.get();
        // A static method can use only static helpers.
        boolean isStatic = code.stream()
                .flatMap(each -> namesake(file, owner, each).stream())
                .anyMatch(old -> old.kind() == Kind.METHOD && old.modifiers().contains(Modifier.STATIC));
        List<Edit> edits = new ArrayList<>(newImports(file));
        for (Typed each : code) {
            Optional<Member> old = namesake(file, owner, each);
            if (old.isPresent()) {
                Matcher modifiers = MODIFIERS.matcher(file.text(old.get().range()));
                edits.add(
                        new Edit(old.get().range(), (modifiers.lookingAt() ? modifiers.group() : "") + laidOut(each)));
            } else {
                edits.add(Edit.insert(
                        owner.range().end() - 1, "\n" + INDENT + modifiers(each, isStatic) + laidOut(each) + "\n"));
            }
        }
        return file.source().with(edits);
    }

    private static String modifiers(Typed added, boolean isStatic) {
        if (added.member().kind() == Kind.FIELD && added.name().matches("[A-Z][A-Z\\d_]*")) {
            return "static final ";
        }
        return isStatic || added.member().kind() == Kind.CLASS ? "static " : "";
    }

    /** The member that the typed one replaces. Fields that share a declaration are not replaced. */
    private static Optional<Member> namesake(JavaFile file, Member owner, Typed added) {
        return inside(file, owner)
                .filter(old -> old.kind() == added.member().kind() && old.name().equals(added.name()))
                .filter(old -> parameters(old).equals(parameters(added.member())))
                .filter(old -> inside(file, owner)
                                .filter(other ->
                                        other.range().start() == old.range().start())
                                .count()
                        == 1)
                .findFirst();
    }

    private static Optional<List<String>> parameters(Member member) {
        return member.declaration().map(Declaration::parameterTypes);
    }

    private static Stream<Member> inside(JavaFile file, Member type) {
        List<String> owners =
                Stream.concat(type.owners().stream(), Stream.of(type.name())).toList();
        return file.members().stream().filter(member -> member.owners().equals(owners));
    }

    /** The imports from the JDK that the shell has and the file lacks. */
    private List<Edit> newImports(JavaFile file) {
        List<String> present =
                file.imports().stream().map(line -> file.text(line.range())).toList();
        int offset = file.imports().isEmpty()
                ? (file.packageLine().isEmpty()
                        ? 0
                        : file.source().text().indexOf('\n', file.packageLine().end()) + 1)
                : file.imports().get(0).range().start();
        return typed.imports().stream()
                .filter(line -> line.matches("import (static )?java\\..*") && !present.contains(line))
                .distinct()
                .map(line -> Edit.insert(offset, line + "\n"))
                .toList();
    }

    /**
     * The first line goes where the old one began. The others are indented by their braces, because JShell adds an
     * indent of its own to pasted lines. A text block would change its value, so it stays as it is.
     */
    private static String laidOut(Typed code) {
        if (code.text().contains("\"\"\"")) {
            return code.text();
        }
        StringJoiner text = new StringJoiner("\n");
        int depth = 1;
        int continued = 0;
        for (String line : code.text().lines().map(String::strip).toList()) {
            int indent = depth + continued - (line.startsWith("}") ? 1 : 0);
            text.add(text.length() == 0 || line.isEmpty() ? line : INDENT.repeat(Math.max(0, indent)) + line);
            depth += LITERAL.matcher(line)
                    .replaceAll("")
                    .chars()
                    .map(letter -> letter == '{' ? 1 : letter == '}' ? -1 : 0)
                    .sum();
            continued = line.matches("|.*[;{}:]")
                    ? 0
                    : line.matches("(for|if|while|else)\\b.*") ? continued + 1 : Math.max(1, continued);
        }
        return text.toString();
    }
}
