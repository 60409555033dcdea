package workbook.code.source;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import workbook.code.source.JavaFile.Kind;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.JavaFile.Range;

/** Turns the compiler's tree of one file into a {@link JavaFile}. */
public final class JavaFileReader {
    private final Javac.Parsed parsed;
    private final List<Member> members = new ArrayList<>();

    private JavaFileReader(Javac.Parsed parsed) {
        this.parsed = parsed;
    }

    public static JavaFile read(Source source, Javac.Parsed parsed) {
        JavaFileReader reader = new JavaFileReader(parsed);
        CompilationUnitTree file = parsed.file();
        file.getTypeDecls().forEach(type -> reader.collect(type, List.of(), false));
        List<JavaFile.Import> imports = file.getImports().stream()
                .map(line -> new JavaFile.Import(line.getQualifiedIdentifier().toString(), reader.range(line)))
                .toList();
        return new JavaFile(
                source,
                Objects.toString(file.getPackageName(), ""),
                reader.range(file.getPackage()),
                imports,
                List.copyOf(reader.members),
                parsed.firstError().isEmpty());
    }

    private void collect(Tree tree, List<String> owners, boolean inInterface) {
        if (tree instanceof ClassTree type) {
            add(Kind.CLASS, owners, type.getSimpleName(), type.getModifiers(), type, null, false);
            List<String> inner = Stream.concat(
                            owners.stream(), Stream.of(type.getSimpleName().toString()))
                    .toList();
            type.getMembers().forEach(member -> collect(member, inner, type.getKind() == Tree.Kind.INTERFACE));
        } else if (tree instanceof MethodTree method) {
            Kind kind = method.getReturnType() == null ? Kind.CONSTRUCTOR : Kind.METHOD;
            add(kind, owners, method.getName(), method.getModifiers(), method, method.getBody(), false);
        } else if (tree instanceof VariableTree field) {
            add(Kind.FIELD, owners, field.getName(), field.getModifiers(), field, field.getInitializer(), inInterface);
        }
    }

    private void add(
            Kind kind,
            List<String> owners,
            CharSequence name,
            ModifiersTree written,
            Tree tree,
            @Nullable Tree body,
            boolean isFinal) {
        Uses uses = new Uses();
        uses.scan(tree, null);
        Optional<Declaration> declaration = kind == Kind.METHOD && body != null && !owners.isEmpty()
                ? Optional.of(Declaration.of((MethodTree) tree, owners.get(owners.size() - 1)))
                : Optional.empty();
        members.add(new Member(
                kind,
                owners,
                name.toString(),
                declaration,
                isFinal ? Set.of(Modifier.STATIC, Modifier.FINAL) : written.getFlags(),
                written.getAnnotations().stream().anyMatch(TestCode::isNotJavas),
                range(tree),
                range(body),
                uses.names,
                uses.outerNames(),
                uses.calls));
    }

    /** What the compiler made up has no place in the text. */
    private Range range(@Nullable Tree tree) {
        return tree == null || parsed.start(tree) < 0 || parsed.end(tree) < parsed.start(tree)
                ? Range.NONE
                : new Range(parsed.start(tree), parsed.end(tree));
    }

    private final class Uses extends TreeScanner<@Nullable Void, @Nullable Void> {
        final Set<String> names = new HashSet<>();
        final List<JavaFile.MethodCall> calls = new ArrayList<>();
        private final Set<String> plain = new HashSet<>();
        private final Set<String> declared = new HashSet<>();
        private @Nullable Tree called;

        Set<String> outerNames() {
            plain.removeAll(declared);
            return plain;
        }

        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Void nothing) {
            if (tree instanceof IdentifierTree name) {
                names.add(name.getName().toString());
                if (!name.equals(called)) {
                    plain.add(name.getName().toString());
                }
            } else if (tree instanceof VariableTree variable) {
                declared.add(variable.getName().toString());
            } else if (tree instanceof MemberSelectTree select) {
                names.addAll(List.of(select.getIdentifier().toString(), "." + select.getIdentifier()));
            } else if (tree instanceof MemberReferenceTree reference) {
                names.add(reference.getName().toString());
            } else if (tree instanceof AssertTree) {
                names.add("assert");
            } else if (tree instanceof ThrowTree) {
                names.add("throw");
            } else if (tree instanceof MethodInvocationTree call) {
                called = call.getMethodSelect();
                calls.add(new JavaFile.MethodCall(
                        called instanceof MemberSelectTree select
                                ? select.getIdentifier().toString()
                                : called.toString(),
                        call.getArguments().stream()
                                .map(JavaFileReader.this::range)
                                .toList()));
            }
            return super.scan(tree, null);
        }
    }
}
