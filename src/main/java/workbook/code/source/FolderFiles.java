package workbook.code.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.text.BadInput;
import workbook.text.Folder;

/** A solution and the Java files beside it. Outside the practice folder, a solution stands alone. */
public final class FolderFiles {
    private final Source main;
    private final Function<Source, JavaFile> parser;
    private final List<JavaFile> others = new ArrayList<>();
    private final List<LeftOut> leftOut = new ArrayList<>();
    private final List<Path> allFiles;

    FolderFiles(Source main, boolean inPracticeFolder, Function<Source, JavaFile> parser) {
        this.parser = parser;
        this.allFiles = inPracticeFolder ? Folder.files(main.file().resolveSibling(""), unreadable -> {}) : List.of();
        List<JavaFile> readable = new ArrayList<>();
        for (Path file : inPracticeFolder ? beside(main) : List.<Path>of()) {
            try {
                readable.add(parser.apply(Source.read(file)));
            } catch (BadInput unreadable) {
                leftOut.add(new LeftOut.Unusable(file, Fault.of(unreadable)));
            } catch (Fault tooDeep) {
                leftOut.add(new LeftOut.Unusable(file, tooDeep));
            }
        }
        // A solution that came back from the judge has no package line, while its tests still have one.
        String usual = folderName(main);
        boolean lacksLine =
                readable.stream().anyMatch(file -> file.packageName().equals(usual))
                        && parser.apply(main).packageName().isEmpty();
        this.main = lacksLine ? parser.apply(main).inPackage(usual) : main;

        readable.replaceAll(file -> parser.apply(file.inPackage(main().packageName())));
        readable.sort(Comparator.comparing(file -> !file.whole()));
        readable.forEach(file -> addUnlessCopy(file, readable));
    }

    public static List<Path> javaFilesIn(Path folder) {
        return Folder.list(folder, ".java").stream()
                .filter(Files::isRegularFile)
                .toList();
    }

    /** The name of the solution's folder, which is also the starter's package. */
    public static String folderName(Source solution) {
        return String.valueOf(
                solution.file().toAbsolutePath().resolve("..").normalize().getFileName());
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

    /** Every file in the folder, at any depth. */
    public List<Path> allFiles() {
        return allFiles;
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

    private List<Path> beside(Source solution) {
        Path folder = solution.file().resolveSibling("");
        allFiles.stream()
                .filter(file -> file.toString().endsWith(".java")
                        && folder.relativize(file).getNameCount() > 1)
                .map(file -> folder.resolve(folder.relativize(file).getName(0)))
                .distinct()
                .forEach(entry -> leftOut.add(new LeftOut.Subfolder(entry)));
        return javaFilesIn(folder).stream()
                .filter(other -> !other.endsWith(solution.name()))
                .toList();
    }

    /** A class belongs to the solution's file, or else to the file with its name, or else to the first that has it. */
    private void addUnlessCopy(JavaFile file, List<JavaFile> all) {
        for (String name : file.classNames()) {
            Optional<JavaFile> owner = Stream.of(
                            List.of(main()),
                            all.stream()
                                    .filter(other -> other.stem().equals(name))
                                    .toList(),
                            others)
                    .flatMap(List::stream)
                    .filter(other -> other.classNames().contains(name))
                    .findFirst();
            if (owner.isPresent() && !owner.get().equals(file)) {
                leftOut.add(new LeftOut.Copy(file.file(), name, owner.get().file()));
                return;
            }
        }
        others.add(file);
    }
}
