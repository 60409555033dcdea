package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import workbook.code.sandbox.Workshop;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Kind;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.Source;
import workbook.text.BadInput;

/**
 * Reads what the learner has declared at the prompt.
 *
 * <p>JShell wraps each snippet in a class, and {@link SnippetSaver} saves its source. The wrapper of the snippet that is
 * running imports every declaration that is still in force, so it serves as the table of contents.
 */
final class TypedCode {
    static final String PROPERTY = "kata.snippets";

    private static final Pattern IMPORT = Pattern.compile("\\bimport (?:static (REPL\\.[^.;]+)\\.([^;]+)|[^;]+);");
    private static final Pattern FIRST_VALUE = Pattern.compile("(?s)_ =\\s*(.*);\\s*(?:@|return)");
    private static final String RUNS_A_VARIABLE = "do_it$";

    /** How often each action has been asked for in this JVM. */
    private static final Map<String, Integer> ASKED = new HashMap<>();

    private final Path folder;
    private final List<String> imports = new ArrayList<>();
    private final List<Wrapper> wrappers = new ArrayList<>();

    private record Wrapper(String name, String source) {
        boolean isVariable() {
            return source.contains(RUNS_A_VARIABLE);
        }
    }

    /** A typed method, class or variable. {@code text} has no modifiers, and no comments, since JShell drops both. */
    record Typed(Member member, String text) {
        String name() {
            return member.name();
        }

        boolean isMethod() {
            return member.kind() == Kind.METHOD;
        }
    }

    /** Empty if the shell does not save its snippets, as when it was not started by the workbook. */
    static Optional<TypedCode> read() {
        Optional<String> running = StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                        .filter(name -> name.startsWith("REPL."))
                        .reduce((inner, outer) -> outer));
        String saved = System.getProperty(PROPERTY);
        Optional<ProcessHandle> shell = ProcessHandle.current().parent();
        if (running.isEmpty() || saved == null || shell.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    new TypedCode(Path.of(saved, Long.toString(shell.get().pid())), running.get()));
        } catch (IOException notSaved) {
            return Optional.empty();
        }
    }

    private TypedCode(Path folder, String running) throws IOException {
        this.folder = folder;
        String source = Files.readString(folder.resolve(running + ".java"));
        Matcher line = IMPORT.matcher(source.substring(0, source.indexOf("class $JShell$")));
        while (line.find()) {
            if (line.group(1) == null) {
                imports.add(line.group());
            } else {
                wrappers.add(new Wrapper(line.group(2), Files.readString(folder.resolve(line.group(1) + ".java"))));
            }
        }
    }

    /**
     * Notes that an action is asked for, and says whether an earlier JVM of this shell has done it. After /reload JShell runs
     * every line again, and an old line must not undo what the learner has saved since.
     */
    boolean isReplayed(String action) {
        File note = folder.resolve(action + "-" + ASKED.merge(action, 1, Integer::sum))
                .toFile();
        try {
            return !note.createNewFile();
        } catch (IOException noRoom) {
            return false;
        }
    }

    /** Whole lines, with the start-up script's among them. */
    List<String> imports() {
        return imports;
    }

    /** The names of the typed methods and classes. This needs no compiler, so it is quick. */
    Set<String> methodNames() {
        return wrappers.stream()
                .filter(wrapper -> !wrapper.isVariable())
                .map(Wrapper::name)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The methods with these names, and then all that they need of what was typed. */
    List<Typed> neededBy(Collection<String> methods, Workshop workshop) {
        List<Typed> needed = new ArrayList<>();
        List<Wrapper> left = new ArrayList<>(wrappers);
        take(left, wrapper -> !wrapper.isVariable() && methods.contains(wrapper.name()), needed, workshop);
        for (int i = 0; i < needed.size(); i++) {
            Typed user = needed.get(i);
            // A variable's first value stands outside its declaration, so that text is parsed again.
            Member uses = user.isMethod()
                    ? user.member()
                    : parse("class Typed { " + user.text() + " }", workshop)
                            .members()
                            .get(1);
            take(
                    left,
                    wrapper -> (wrapper.isVariable() ? uses.outerNames() : uses.names()).contains(wrapper.name()),
                    needed,
                    workshop);
        }
        // A variable may need an earlier one for its first value.
        List<String> order = wrappers.stream().map(Wrapper::name).toList();
        needed.sort(
                Comparator.comparingInt(each -> each.member().kind() == Kind.FIELD ? order.indexOf(each.name()) : -1));
        return needed;
    }

    private static void take(List<Wrapper> left, Predicate<Wrapper> wanted, List<Typed> taken, Workshop workshop) {
        left.stream().filter(wanted).forEach(wrapper -> taken.add(unwrap(wrapper, workshop)));
        left.removeIf(wanted);
    }

    private static Typed unwrap(Wrapper wrapper, Workshop workshop) {
        if (wrapper.source().contains("jdk.jshell.spi.SPIResolutionException")) {
            throw new BadInput(message("jshell.needsUndeclared", wrapper.name()));
        }
        JavaFile file = parse(wrapper.source(), workshop);
        Member member = file.members().stream()
                .filter(each -> each.owners().size() == 1 && each.name().equals(wrapper.name()))
                .findFirst()
                .orElseThrow();
        String text = file.text(member.range()).replaceFirst("^public static\\s+", "");
        if (wrapper.isVariable()) {
            String value = file.members().stream()
                    .filter(each -> each.name().startsWith(RUNS_A_VARIABLE))
                    .flatMap(each -> FIRST_VALUE
                            .matcher(file.text(each.body()).replaceFirst("(?s)@[\\w.]*SuppressWarnings.*", "@"))
                            .results())
                    .map(match -> " = " + match.group(1).strip())
                    .findFirst()
                    .orElse("");
            // JShell writes out the packages of a type that was typed as "var".
            text = text.replaceAll(";$|java\\.(lang|util)\\.(?=[A-Z])", "") + value + ";";
        }
        return new Typed(member, text);
    }

    private static JavaFile parse(String text, Workshop workshop) {
        return workshop.parse(new Source(Path.of("Typed.java"), text));
    }
}
