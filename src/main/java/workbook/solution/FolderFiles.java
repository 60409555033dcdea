package workbook.solution;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import workbook.contract.BadInput;

/** A solution and the Java files beside it. Outside the practice folder, a solution stands alone. */
@API(status = INTERNAL)
public final class FolderFiles {
    private final Source main;
    private final Function<Source, JavaFile> parser;
    private final List<JavaFile> others = new ArrayList<>();
    private final List<LeftOut> leftOut = new ArrayList<>();

    FolderFiles(Source main, List<Path> beside, Function<Source, JavaFile> parser) {
        this.main = main;
        this.parser = parser;
        List<JavaFile> readable = new ArrayList<>();
        for (Path file : beside) {
            try {
                readable.add(inOurPackage(parser.apply(Source.read(file))));
            } catch (BadInput unreadable) {
                leftOut.add(new LeftOut.Unusable(file, Fault.of(unreadable)));
            } catch (Fault tooDeep) {
                leftOut.add(new LeftOut.Unusable(file, tooDeep));
            }
        }
        // Of a file and its spare copy, the one that is named after its class is the real one.
        readable.sort(Comparator.comparing(file -> !file.classNames().contains(file.stem())));
        readable.forEach(this::addUnlessCopy);
    }

    /** The Java files in a folder, by name. Editors keep their locks in hidden files with the same ending. */
    public static List<Path> javaFilesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(
                            file -> file.getFileName().toString().matches("[^.].*\\.java") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    public Source mainSource() {
        return main;
    }

    public JavaFile main() {
        return parser.apply(main);
    }

    /** The files beside the solution, without those that are left out. */
    public List<JavaFile> others() {
        return others;
    }

    public List<LeftOut> leftOut() {
        return leftOut;
    }

    /** The solution, and then each helper that it needs. */
    public List<Source> solution() {
        return others.isEmpty()
                ? List.of(main)
                : neededBy(main()).stream().map(JavaFile::source).toList();
    }

    /** This file, then the files whose classes it names, then those that they name, and so on. */
    public List<JavaFile> neededBy(JavaFile first) {
        List<JavaFile> needed = new ArrayList<>(List.of(first));
        for (int i = 0; i < needed.size(); i++) {
            Set<String> names = needed.get(i).names();
            for (JavaFile other : others) {
                if (!needed.contains(other) && !Collections.disjoint(other.classNames(), names)) {
                    needed.add(other);
                }
            }
        }
        return needed;
    }

    private void addUnlessCopy(JavaFile file) {
        for (JavaFile earlier :
                Stream.concat(Stream.of(main()), others.stream()).toList()) {
            for (String name : file.classNames()) {
                if (earlier.classNames().contains(name)) {
                    leftOut.add(new LeftOut.Copy(file.file(), name, earlier.file()));
                    return;
                }
            }
        }
        others.add(file);
    }

    /** A solution that came back from the judge has no package line, while its tests still have one. */
    private JavaFile inOurPackage(JavaFile file) {
        String ours = main().packageName();
        if (file.packageName().equals(ours)) {
            return file;
        }
        String line = ours.isEmpty() ? "" : "package " + ours + "; ";
        return parser.apply(file.source().with(List.of(new Source.Edit(file.packageLine(), line))));
    }
}
