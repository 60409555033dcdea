package workbook.code.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFileReader;
import workbook.code.source.Javac;
import workbook.code.source.Source;

/**
 * Compiles many edited versions of one solution together, because starting the compiler takes much longer than one
 * more file does. Each version gets a package of its own.
 */
public final class BatchCompiler implements AutoCloseable {
    private final Javac javac = new Javac(List.of());
    private final Classes original;
    private final List<JavaFile> files = new ArrayList<>();
    private final List<JavaFile> withoutClass = new ArrayList<>();

    /** {@code sources} are those of the solution without its JUnit tests. The compiler is for one thread at a time. */
    public BatchCompiler(Submission solution, List<Source> sources) {
        this.original = solution.program().classes();
        for (Source source : sources) {
            var parsed = javac.parse(source);
            JavaFile file = JavaFileReader.read(source, parsed);
            files.add(file);
            if (parsed.lacksClass()) {
                withoutClass.add(file);
            }
        }
    }

    /**
     * The edits must lie below the imports. The classes get the probes that burn {@link Fuel}.
     *
     * @return each version that compiles, by its index
     */
    public Map<Integer, Classes> compile(List<List<Source>> versions) {
        Map<Integer, Classes> compiled = new TreeMap<>();
        Map<Integer, List<Source>> waiting = new TreeMap<>();
        for (int i = 0; i < versions.size(); i++) {
            waiting.put(i, moved(versions.get(i), packageOf(i)));
        }
        // After an error the compiler writes no more classes, so the sound versions behind it need another run.
        for (int before = -1; !waiting.isEmpty() && waiting.size() != before; ) {
            before = waiting.size();
            Javac.Partial made = javac.compileSome(
                    waiting.values().stream().flatMap(List::stream).toList());
            waiting.values().removeIf(version -> !Collections.disjoint(version, made.broken()));
            for (int index : List.copyOf(waiting.keySet())) {
                Map<String, byte[]> classes = new HashMap<>(made.classes());
                classes.keySet().removeIf(name -> !name.startsWith(packageOf(index) + "."));
                if (made.broken().isEmpty()
                        || classes.size() == original.bytes().size()) {
                    String entry = packageOf(index) + "."
                            + original.entry().substring(original.entry().lastIndexOf('.') + 1);
                    compiled.put(index, original.rebuilt(classes, entry).probed(FuelProbes::addTo));
                    waiting.remove(index);
                }
            }
        }
        return compiled;
    }

    @Override
    public void close() {
        javac.close();
    }

    private List<Source> moved(List<Source> version, String name) {
        return IntStream.range(0, files.size())
                .mapToObj(i -> inClass(version.get(i), files.get(i)).with(move(files.get(i), name)))
                .toList();
    }

    /** From Java 25 on, methods need no class around them. But such a file cannot have a package, so the class is written out. */
    private Source inClass(Source edited, JavaFile file) {
        if (!withoutClass.contains(file)) {
            return edited;
        }
        int afterImports = file.imports().stream()
                .mapToInt(line -> line.range().end())
                .max()
                .orElse(0);
        String opening =
                " import module java.base; class " + edited.compiledName().replace(".java", "") + " { ";
        return edited.with(List.of(
                Source.Edit.insert(afterImports, opening),
                Source.Edit.insert(edited.text().length(), "\n}")));
    }

    private List<Source.Edit> move(JavaFile file, String name) {
        Stream<Source.Edit> ownImports = file.imports().stream()
                .flatMap(line -> line
                        .packageAmong(files)
                        .map(own -> new Source.Edit(
                                line.range(), file.text(line.range()).replace(" " + own + ".", " " + name + ".")))
                        .stream());
        return Stream.concat(Stream.of(new Source.Edit(file.packageLine(), "package " + name + ";")), ownImports)
                .toList();
    }

    private static String packageOf(int index) {
        return "version" + index;
    }
}
