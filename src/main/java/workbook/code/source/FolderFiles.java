package workbook.code.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.text.BadInput;
import workbook.text.Folder;

/** A solution and the other Java files in its folder, at any depth. Outside the practice folder, a solution stands alone. */
public final class FolderFiles {
    private static final String NO_SOLUTION = "package-info.java";

    private final Source main;
    private final Function<Source, JavaFile> parser;
    private final List<JavaFile> others = new ArrayList<>();
    private final List<LeftOut> leftOut = new ArrayList<>();
    private final List<Path> allFiles;

    FolderFiles(Source main, boolean inPracticeFolder, Function<Source, JavaFile> parser) {
        this.parser = parser;
        this.allFiles = inPracticeFolder ? Folder.files(main.file().resolveSibling(""), unreadable -> {}) : List.of();
        List<JavaFile> readable = new ArrayList<>();
        for (Path file : otherJavaFiles(main.file())) {
            try {
                readable.add(parser.apply(Source.read(file)));
            } catch (BadInput unreadable) {
                leftOut.add(new LeftOut.Unusable(file, Fault.of(unreadable)));
            } catch (Fault tooDeep) {
                leftOut.add(new LeftOut.Unusable(file, tooDeep));
            }
        }
        // A solution that came back from the judge has no package line, while its tests still have one.
        String usual = usualPackage(main);
        boolean lacksLine = readable.stream().anyMatch(file -> (file.packageName() + ".").startsWith(usual + "."))
                && parser.apply(main).packageName().isEmpty();
        this.main = lacksLine ? parser.apply(main).inPackage(usual) : main;

        readable.replaceAll(file -> keepsItsPackage(file) ? file : parser.apply(file.inPackage(main().packageName())));
        readable.sort(Comparator.comparing((JavaFile file) -> file.file().getNameCount())
                .thenComparing(file -> !file.whole()));
        readable.forEach(file -> addUnlessCopy(file, readable));
    }

    /** Stands for the solution in a kata that has no reference. It holds only a package line, and is on no disk. */
    public static Source noSolution(Path folder, String packageName) {
        return new Source(folder.resolve(NO_SOLUTION), "package " + packageName + ";");
    }

    /** The starter's package is named after the solution's folder. */
    private static String usualPackage(Source solution) {
        return String.valueOf(solution.file()
                        .toAbsolutePath()
                        .resolve("..")
                        .normalize()
                        .getFileName())
                .replace('-', '_');
    }

    public Source mainSource() {
        return main;
    }

    public JavaFile main() {
        return parser.apply(main);
    }

    /** The files other than the solution, without those that are left out. */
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
            JavaFile user = needed.get(i);
            Set<String> names = user.names();
            for (JavaFile other : others) {
                if (!needed.contains(other) && uses(user, names, other)) {
                    needed.add(other);
                }
            }
        }
        return needed;
    }

    /** Whether an import is of the learner's own code. That code may still be unwritten. */
    public boolean isLocal(JavaFile.Import line, JavaFile importer) {
        String top = line.name().replaceFirst("\\..*", "");
        return top.equals(usualPackage(main))
                || line.packageAmong(others).isPresent()
                || (!top.equals("org") && (importer.packageName() + ".").startsWith(top + "."));
    }

    private static boolean uses(JavaFile user, Set<String> names, JavaFile other) {
        String text = user.source().text();
        boolean seesAll = user.packageName().equals(other.packageName()) || text.contains(other.packageName() + ".*");
        return other.classNames().stream()
                .anyMatch(name -> (seesAll && names.contains(name))
                        || (!user.packageName().equals(other.packageName()) && text.contains(other.qualified(name))));
    }

    private List<Path> otherJavaFiles(Path solution) {
        return allFiles.stream()
                .filter(file -> file.toString().endsWith(".java") && !file.equals(solution))
                .toList();
    }

    /** People paste a solution with another package line, or with none, and the files beside it must still see it. */
    private boolean keepsItsPackage(JavaFile file) {
        boolean isBesideSolution = !main.name().equals(NO_SOLUTION)
                && file.file().resolveSibling(main.name()).equals(main.file());
        return !isBesideSolution && !file.packageName().isEmpty();
    }

    /** A class belongs to the solution's file, or else to the file with its name, or else to the first that has it. */
    private void addUnlessCopy(JavaFile file, List<JavaFile> all) {
        for (String name : file.classNames()) {
            Optional<JavaFile> owner = Stream.of(
                            List.of(main()),
                            all.stream()
                                    .filter(other -> other.stem().equals(name)
                                            && other.file().getNameCount()
                                                    <= file.file().getNameCount())
                                    .toList(),
                            others)
                    .flatMap(List::stream)
                    .filter(other -> other.packageName().equals(file.packageName())
                            && other.classNames().contains(name))
                    .findFirst();
            if (owner.isPresent() && !owner.get().equals(file)) {
                leftOut.add(new LeftOut.Copy(file.file(), name, owner.get().file()));
                return;
            }
        }
        others.add(file);
    }
}
