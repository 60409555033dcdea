package workbook.code.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.picture.Figure.Kind;

/** Compiles files in memory. A solution gets no class path, so it sees the JDK alone, as on the judge. */
public final class Javac implements AutoCloseable {
    private static final List<String> OPTIONS =
            List.of("-g", "-parameters", "-proc:none", "-nowarn", "-XDstringConcat=inline");

    private static final List<String> BULK_OPTIONS =
            List.of("-g:none", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xmaxerrs", "10000");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();

    /** Kept from file to file, since it holds the index of the JDK's classes. */
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

    private final List<Path> classPath;

    public Javac(List<Path> classPath) {
        this.classPath = classPath;
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As much of the file as could be made out, and the place of its first syntax error. */
    public record Parsed(CompilationUnitTree file, SourcePositions positions, Optional<Place> firstError) {
        int start(Tree tree) {
            return (int) positions.getStartPosition(file, tree);
        }

        int end(Tree tree) {
            return (int) positions.getEndPosition(file, tree);
        }

        public boolean lacksClass() {
            return file.getTypeDecls().stream()
                    .anyMatch(type -> !wrappedBy(type).isEmpty());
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

    public Parsed parse(Source source) {
        CompilerErrors errors = new CompilerErrors(source);
        JavacTask task = task(List.of(source), files, errors, OPTIONS);
        try {
            CompilationUnitTree file = task.parse().iterator().next();
            return new Parsed(file, Trees.instance(task).getSourcePositions(), errors.firstPlace());
        } catch (IOException | IllegalStateException | StackOverflowError gaveUp) {
            throw errors.fault();
        }
    }

    /** Reads what a source declares, without compiling it. */
    public JavaFile read(Source source) {
        return JavaFileReader.read(source, parse(source));
    }

    /** The source with its JUnit tests blanked out. Every other character keeps its place. */
    public Source withoutTests(Source source) {
        return TestCode.removedFrom(source, this);
    }

    public List<Source> withoutTests(List<Source> sources) {
        return sources.stream().map(this::withoutTests).toList();
    }

    /** As {@link #compile}, without the JUnit tests that stand inside the sources. */
    public Map<String, byte[]> compileWithoutTests(List<Source> sources) {
        return compile(withoutTests(sources));
    }

    /** The bytes of each class, by its name. */
    public Map<String, byte[]> compile(List<Source> sources) {
        return CompiledBefore.orCompile(classPath, sources, () -> compileAnew(sources));
    }

    private Map<String, byte[]> compileAnew(List<Source> sources) {
        CompilerErrors errors = new CompilerErrors(sources.get(0));
        Map<String, byte[]> classes = new HashMap<>();
        if (!task(sources, into(classes, files), errors, OPTIONS).call()) {
            throw sources.stream()
                    .flatMap(source -> outsideAnyClass(source).stream())
                    .findFirst()
                    .orElseGet(errors::fault);
        }
        return classes;
    }

    /** The classes that were written before the first error, and the sources that have an error. */
    public record Partial(Map<String, byte[]> classes, Set<Source> broken) {}

    /** For many files that have nothing to do with each other. Their classes get no names of variables, and no lines. */
    public Partial compileSome(List<Source> sources) {
        Partial made = new Partial(new HashMap<>(), new HashSet<>());
        DiagnosticListener<JavaFileObject> errors = problem -> {
            if (problem.getKind() == Diagnostic.Kind.ERROR && problem.getSource() instanceof InMemory file) {
                made.broken.add(file.source);
            }
        };
        task(sources, into(made.classes, files), errors, BULK_OPTIONS).call();
        return made;
    }

    /** The sources must compile. */
    public TypedTrees analyze(List<Source> sources) {
        JavacTask task = task(sources, files, new CompilerErrors(sources.get(0)), OPTIONS);
        try {
            List<CompilationUnitTree> units = new ArrayList<>();
            task.parse().forEach(units::add);
            task.analyze();
            return new TypedTrees(sources, units, Trees.instance(task), task.getTypes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where an older version of Java first refuses the files. It is empty too if this JDK does not know that version. */
    Optional<Place> firstError(List<Source> sources, int version) {
        CompilerErrors errors = new CompilerErrors(sources.get(0));
        List<String> options = Stream.concat(OPTIONS.stream(), Stream.of("--release", Integer.toString(version)))
                .toList();
        try {
            task(sources, files, errors, options).analyze();
        } catch (IOException | IllegalArgumentException unknownVersion) {
            return Optional.empty();
        }
        return errors.firstPlace();
    }

    private JavacTask task(
            List<Source> sources,
            JavaFileManager manager,
            DiagnosticListener<JavaFileObject> errors,
            List<String> options) {
        return (JavacTask) compiler.getTask(
                Writer.nullWriter(),
                manager,
                errors,
                options,
                null,
                sources.stream().map(InMemory::new).toList());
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
                    return CompilerErrors.fault(List.of(new Evidence.CompileError(
                            source.at(line, start),
                            message("code.outsideAnyClass"),
                            List.of(message("code.moveIntoClass")),
                            "",
                            false)));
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

    /** A source, as the compiler takes it. */
    static final class InMemory extends SimpleJavaFileObject {
        final Source source;

        InMemory(Source source) {
            super(URI.create("memory:///" + source.compiledName()), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text();
        }

        /** People name the file after the puzzle, whatever its public class is called. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.equals("module-info") && !name.equals("package-info");
        }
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
}
