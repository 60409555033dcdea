package workbook.scenarios.own;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.code.source.FolderFiles;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Kind;
import workbook.code.source.Source;

/** Sorts the Java files of a folder: those of the solution, the JUnit tests, the step definitions and the rest. */
record TestFiles(FolderFiles folder, List<Source> solutionSources) {
    private static final String JUPITER = "org.junit.jupiter";
    private static final String CUCUMBER = "io.cucumber";
    static final Set<String> KINDS_OF_TEST = Set.of("Test", "ParameterizedTest", "RepeatedTest", "TestFactory");
    private static final Pattern AVAILABLE = Pattern.compile(
            "(javax?|jdk|org\\.junit\\.(jupiter|platform)|org\\.(opentest4j|assertj)|io\\.cucumber|workbook)\\..*");

    /** A quick look that needs no parser. */
    static boolean mentionsOurLibraries(Source source) {
        return source.text().contains(JUPITER)
                || source.text().contains(CUCUMBER)
                || source.text().contains("@Test");
    }

    static boolean isGlue(JavaFile file) {
        return file.uses(CUCUMBER);
    }

    /** Step definitions use JUnit's assertions too, but none of its kinds of test. A test may still lack its imports. */
    static boolean isTest(JavaFile file) {
        return (file.uses(JUPITER) && !isGlue(file))
                || file.members().stream()
                        .anyMatch(method -> method.kind() == Kind.METHOD
                                && method.annotated()
                                && !Collections.disjoint(method.names(), KINDS_OF_TEST));
    }

    static boolean isTestOrGlue(JavaFile file) {
        return isTest(file) || isGlue(file);
    }

    List<JavaFile> solution() {
        return all().filter(file -> solutionSources.contains(file.source())).toList();
    }

    /** The files that the solution does not need. */
    List<JavaFile> rest() {
        return all().filter(file -> !solutionSources.contains(file.source())).toList();
    }

    /** The first import of a library that the workbook lacks, in this file or in one that it needs. */
    Optional<String> otherLibrary(JavaFile file) {
        return folder.neededBy(file).stream()
                .filter(needed -> needed.equals(file) || !solutionSources.contains(needed.source()))
                .flatMap(needed -> needed.imports().stream().filter(line -> !folder.isLocal(line, needed)))
                .map(JavaFile.Import::name)
                .filter(name -> !AVAILABLE.matcher(name).matches())
                .findFirst();
    }

    /** Whether a file of the solution has JUnit tests inside it that can be run. */
    boolean hasTestsInside(JavaFile file) {
        return isTest(file) && otherLibrary(file).isEmpty();
    }

    /** All that the compiled tests depend on. An edit inside a method of the solution does not change it. */
    List<Object> version() {
        return List.of(
                rest().stream().map(JavaFile::source).toList(),
                solution().stream()
                        .map(file -> hasTestsInside(file) ? file.source() : new Source(file.file(), file.publicFace()))
                        .toList(),
                // A test may read its cases from any other file.
                folder.allFiles().stream()
                        .filter(file -> !file.toString().matches("(?s).*\\.(java|feature)"))
                        .map(file -> List.of(
                                file,
                                file.toFile().lastModified(),
                                file.toFile().length()))
                        .toList());
    }

    private Stream<JavaFile> all() {
        return Stream.concat(Stream.of(folder.main()), folder.others().stream());
    }
}
