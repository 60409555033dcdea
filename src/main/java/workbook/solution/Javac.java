package workbook.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import io.cucumber.messages.types.Location;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import workbook.contract.Figure.Kind;

/** Compiles one file in memory, against the JDK alone, as the judge would. */
final class Javac implements AutoCloseable {
    private static final List<String> OPTIONS =
            List.of("-g", "-parameters", "-proc:none", "-nowarn", "-XDstringConcat=inline");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();

    /** Kept from file to file, since it holds the index of the JDK's classes. */
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

    Javac() {
        try {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As much of the file as could be made out, and the place of its first syntax error. */
    record Parsed(CompilationUnitTree file, SourcePositions positions, Optional<Place> firstError) {
        boolean whole() {
            return firstError.isEmpty();
        }

        int start(Tree tree) {
            return (int) positions.getStartPosition(file, tree);
        }

        int end(Tree tree) {
            return (int) positions.getEndPosition(file, tree);
        }

        /** Its members, if the compiler made this class up: only such a class is final with no modifier written. */
        List<? extends Tree> wrappedBy(Tree tree) {
            if (tree instanceof ClassTree type
                    && type.getModifiers().getFlags().contains(Modifier.FINAL)
                    && end(type.getModifiers()) == Diagnostic.NOPOS) {
                return type.getMembers();
            }
            return List.of();
        }
    }

    Parsed parse(Source source) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask)
                compiler.getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, List.of(of(source)));
        try {
            CompilationUnitTree file = task.parse().iterator().next();
            return new Parsed(file, Trees.instance(task).getSourcePositions(), firstError(source, diagnostics));
        } catch (IOException | IllegalStateException | StackOverflowError gaveUp) {
            throw errors(source, diagnostics);
        }
    }

    /** The bytes of each class, by its name. */
    Map<String, byte[]> compile(Source source) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Map<String, byte[]> classes = new HashMap<>();
        JavaFileManager memory = into(classes, files);
        if (!compiler.getTask(Writer.nullWriter(), memory, diagnostics, OPTIONS, null, List.of(of(source)))
                .call()) {
            throw outsideAnyClass(source).orElseGet(() -> errors(source, diagnostics));
        }
        return classes;
    }

    /** Where an older version of Java first refuses the file. It is empty too if this JDK does not know that version. */
    Optional<Place> firstError(Source source, int version) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = Stream.concat(OPTIONS.stream(), Stream.of("--release", Integer.toString(version)))
                .toList();
        try {
            ((JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(of(source))))
                    .analyze();
        } catch (IOException | IllegalArgumentException unknownVersion) {
            return Optional.empty();
        }
        return firstError(source, diagnostics);
    }

    private static Optional<Place> firstError(Source source, DiagnosticCollector<JavaFileObject> diagnostics) {
        return errorsIn(source, diagnostics).stream()
                .findFirst()
                .map(error -> error.line().place());
    }

    /**
     * From Java 21 on, the compiler wraps a class of its own round a file with a stray method or field, and then
     * complains of that class, at another line.
     */
    private Optional<Fault> outsideAnyClass(Source source) {
        Parsed parsed = parse(source);
        return parsed.file().getTypeDecls().stream()
                .flatMap(tree -> parsed.wrappedBy(tree).stream())
                .filter(member -> member instanceof MethodTree || member instanceof VariableTree)
                .findFirst()
                .map(stray -> {
                    int start = parsed.start(stray);
                    long line = parsed.file().getLineMap().getLineNumber(start);
                    return doesNotCompile(List.of(new Evidence.CompileError(
                            source.at(line, start),
                            "this is outside any class",
                            List.of("Put it inside class Solution { ... }, or look above it for a } too many."))));
                });
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JavaFileObject of(Source source) {
        return new SimpleJavaFileObject(URI.create("memory:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source.text();
            }

            /** People name the file after the puzzle, whatever its public class is called. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.equals("module-info") && !name.equals("package-info");
            }
        };
    }

    private static JavaFileManager into(Map<String, byte[]> classes, JavaFileManager files) {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    private static List<Evidence.CompileError> errorsIn(
            Source source, DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> compileError(source, error))
                .toList();
    }

    private static Fault errors(Source source, DiagnosticCollector<JavaFileObject> diagnostics) {
        List<Evidence.CompileError> errors = errorsIn(source, diagnostics);
        return errors.isEmpty()
                ? Fault.of(Reason.COMPILER_GAVE_UP, Evidence.NONE, source.file())
                : doesNotCompile(errors);
    }

    private static Fault doesNotCompile(List<Evidence.CompileError> errors) {
        return Fault.of(Reason.DOES_NOT_COMPILE, new Evidence.CompileErrors(errors));
    }

    private static Evidence.CompileError compileError(Source source, Diagnostic<? extends JavaFileObject> error) {
        List<String> message = error.getMessage(Locale.ROOT).lines().limit(3).toList();
        SourceLine line = error.getPosition() == Diagnostic.NOPOS
                ? source.line(0)
                : source.at(error.getLineNumber(), error.getPosition());
        return new Evidence.CompileError(line, message.get(0), message.subList(1, message.size()));
    }
}
