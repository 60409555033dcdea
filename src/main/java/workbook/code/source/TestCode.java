package workbook.code.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Blanks out the JUnit tests that people keep beside their solution. Every other character stays in its place.
 *
 * <p>A method is test code if it uses a test library, or calls test code. No name that the file declares itself is taken
 * for the library's, and whatever {@code solution} calls always stays.
 */
final class TestCode {
    private static final Pattern LIBRARY =
            Pattern.compile("\\b(org\\.(junit|assertj|hamcrest|testng)|junit\\.framework)\\.");

    /** The names that an import with a star brings in, apart from annotations. */
    private static final Pattern STARRED =
            Pattern.compile("Assert(ions)?|Assumptions|Arguments|(assert|assume)[A-Z]\\w*");

    private static final Set<String> JAVAS_ANNOTATIONS =
            Set.of("Override", "SuppressWarnings", "Deprecated", "SafeVarargs", "FunctionalInterface");

    private final Javac.Parsed parsed;
    private final char[] text;
    private final Set<String> declared = new HashSet<>();
    private final Set<String> imported = new HashSet<>();
    private final List<MethodTree> methods = new ArrayList<>();
    private final List<AnnotationTree> annotations = new ArrayList<>();

    private TestCode(Source source, Javac.Parsed parsed) {
        this.parsed = parsed;
        this.text = source.text().toCharArray();
    }

    static Source removedFrom(Source source, Javac javac) {
        if (!LIBRARY.matcher(source.text()).find()) {
            return source;
        }
        TestCode code = new TestCode(source, javac.parse(source));
        code.blankImports();
        code.parsed.file().getTypeDecls().forEach(code::collect);
        code.annotations.stream().filter(code::isForeign).forEach(code::blank);
        code.tests().forEach(code::blank);
        return new Source(source.file(), new String(code.text));
    }

    private void blankImports() {
        for (ImportTree line : parsed.file().getImports()) {
            if (LIBRARY.matcher(line.toString()).find()
                    && line.getQualifiedIdentifier() instanceof MemberSelectTree name) {
                imported.add(name.getIdentifier().toString());
                blank(line);
            }
        }
    }

    private void collect(Tree tree) {
        if (tree instanceof ClassTree type) {
            declared.add(type.getSimpleName().toString());
            annotations.addAll(type.getModifiers().getAnnotations());
            type.getMembers().forEach(this::collect);
        } else if (tree instanceof MethodTree method) {
            declared.add(name(method));
            annotations.addAll(method.getModifiers().getAnnotations());
            methods.add(method);
        } else if (tree instanceof VariableTree field) {
            declared.add(field.getName().toString());
            annotations.addAll(field.getModifiers().getAnnotations());
        }
    }

    private Set<MethodTree> tests() {
        Set<MethodTree> needed = grown(
                method -> name(method).equals("solution")
                        && !method.getParameters().isEmpty(),
                (method, caller) -> calls(caller, method) && !(isAnnotated(method) && usesLibrary(method)));
        return grown(
                method -> !needed.contains(method) && (isAnnotated(method) || usesLibrary(method)),
                (method, test) -> !needed.contains(method) && calls(method, test) && hasNoNamesake(test));
    }

    /** The methods that are {@code first}, and then each that {@code joins} one that is in. */
    private Set<MethodTree> grown(Predicate<MethodTree> first, BiPredicate<MethodTree, MethodTree> joins) {
        Set<MethodTree> found = new HashSet<>(methods.stream().filter(first).toList());
        for (int before = 0; before < found.size(); ) {
            before = found.size();
            found.addAll(methods.stream()
                    .filter(method -> found.stream().anyMatch(member -> joins.test(method, member)))
                    .toList());
        }
        return found;
    }

    /** Calls are told by name alone, so a call to a method with a namesake may mean the other one. */
    private boolean hasNoNamesake(MethodTree method) {
        return methods.stream()
                        .filter(other -> name(other).equals(name(method)))
                        .count()
                == 1;
    }

    private boolean isAnnotated(MethodTree method) {
        return method.getModifiers().getAnnotations().stream().anyMatch(this::isForeign);
    }

    private boolean isForeign(AnnotationTree annotation) {
        return isNotJavas(annotation)
                && !declared.contains(annotation.getAnnotationType().toString());
    }

    static boolean isNotJavas(AnnotationTree annotation) {
        return !JAVAS_ANNOTATIONS.contains(annotation.getAnnotationType().toString());
    }

    private boolean usesLibrary(MethodTree method) {
        return names(method).stream().anyMatch(this::isFromLibrary);
    }

    private boolean isFromLibrary(String name) {
        return !declared.contains(name)
                && (imported.contains(name)
                        || STARRED.matcher(name).matches()
                        || LIBRARY.matcher(name).lookingAt());
    }

    private static boolean calls(MethodTree caller, MethodTree method) {
        return names(caller).stream().anyMatch(used -> used.equals(name(method)) || used.endsWith("." + name(method)));
    }

    /** The names that a method uses, such as {@code count} and {@code board.count}, without those of its own variables. */
    private static Set<String> names(MethodTree method) {
        Set<String> used = new HashSet<>();
        Set<String> variables = new HashSet<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void nothing) {
                if (tree instanceof VariableTree variable) {
                    variables.add(variable.getName().toString());
                } else if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
                    used.add(tree.toString());
                } else if (tree instanceof MemberReferenceTree reference) {
                    used.add("." + reference.getName());
                }
                return super.scan(tree, null);
            }
        }.scan(method, null);
        used.removeAll(variables);
        return used;
    }

    private static String name(MethodTree method) {
        return method.getName().toString();
    }

    private void blank(Tree tree) {
        int end = parsed.end(tree);
        for (int i = parsed.start(tree); 0 <= i && i < end; i++) {
            text[i] = text[i] == '\n' ? '\n' : ' ';
        }
    }
}
