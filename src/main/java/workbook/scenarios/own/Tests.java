package workbook.scenarios.own;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Program;
import workbook.code.sandbox.Sandbox;
import workbook.code.sandbox.Workshop;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Kind;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.LeftOut;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.scenarios.FailedAssertion;

/**
 * Runs the jobs of one save: the compiled tests and steps, on the learner's solution or on a stand-in.
 *
 * @param kept the files that are compiled beside the solution
 * @param program empty if there is nothing to run
 * @param stepsForATest the limit for classes that count their steps
 */
record Tests(
        Kata kata,
        TestBuild build,
        TestFiles files,
        List<JavaFile> kept,
        Optional<Program> program,
        boolean runsJunit,
        long stepsForATest,
        Workshop workshop) {
    /** A test may try many inputs, so it gets longer than a scenario's single call. */
    private static final Duration LIMIT = Duration.ofSeconds(5);

    /** A class or method of the learner's, and its file. */
    record Written(JavaFile file, Member member) {
        Place place() {
            // Annotations may stand on lines of their own above the name.
            int start = member.range().start();
            int name = file.source().text().indexOf(" " + member.name(), start);
            return file.source().placeAt(Math.max(start, name));
        }
    }

    boolean has(Predicate<JavaFile> kind) {
        return program.isPresent() && kept.stream().anyMatch(kind);
    }

    /** Whether the first error of the compiler is in a file with tests or steps, and not in code that they call. */
    boolean hasErrorInTests() {
        return build.testFault()
                .or(() -> build.brokenGlue().map(LeftOut.Unusable::fault))
                .flatMap(Fault::place)
                .filter(place -> files.rest().stream()
                        .anyMatch(file -> file.file().equals(place.file()) && TestFiles.isTestOrGlue(file)))
                .isPresent();
    }

    /** The names of the classes in those files, also those inside other classes and inside methods. */
    List<String> classesOf(Predicate<JavaFile> kind) {
        Set<String> topLevel = new HashSet<>();
        kept.stream()
                .filter(kind)
                .forEach(file -> file.classNames().forEach(name -> topLevel.add(file.qualified(name))));
        return program.stream()
                .flatMap(built -> built.classes().bytes().keySet().stream())
                .filter(name -> topLevel.contains(name.replaceFirst("\\$.*", "")))
                .sorted()
                .toList();
    }

    /** Cucumber cannot create an anonymous or a local class. */
    List<String> glue() {
        return classesOf(TestFiles::isGlue).stream()
                .filter(name -> !name.matches(".*\\$\\d.*"))
                .toList();
    }

    String glueFiles() {
        return kept.stream()
                .filter(TestFiles::isGlue)
                .map(file -> file.file().toString())
                .collect(Collectors.joining(", "));
    }

    /** Finds a class, or a method such as {@code blocks.FallTest$Holes.aBlockFalls}. Of namesakes, it takes a test. */
    Optional<Written> find(String name) {
        return kept.stream()
                .flatMap(file -> file.members().stream()
                        .filter(member -> member.kind() != Kind.FIELD
                                && fullName(file, member).equals(name.replace('$', '.')))
                        .map(member -> new Written(file, member)))
                .min(Comparator.comparing(written -> !written.member().annotated()));
    }

    Optional<FailedAssertion.Theirs> sideOfTheirCode(Place assertion) {
        return kept.stream()
                .filter(file -> file.file().equals(assertion.file()))
                .findFirst()
                .map(file -> new AssertionSides(kata, file).atLine(assertion.line()));
    }

    List<Source> sources() {
        return Stream.concat(files.solutionSources().stream(), kept.stream().map(JavaFile::source))
                .toList();
    }

    /** The same tests, which now run these classes. */
    Tests with(Classes others) {
        return with(others, stepsForATest);
    }

    Tests with(Classes others, long steps) {
        return new Tests(
                kata, build, files, kept, Optional.of(new Program(others, sources())), runsJunit, steps, workshop);
    }

    Tests withoutJunit() {
        return new Tests(kata, build, files, kept, program, false, stepsForATest, workshop);
    }

    <R> Sandbox.Response run(ChildJob<R> job, BiConsumer<R, String> reports) {
        return workshop.forTests().run(job, program.orElseThrow(), LIMIT, reports);
    }

    private static String fullName(JavaFile file, Member member) {
        return file.qualified(member.owners().stream().map(owner -> owner + ".").collect(Collectors.joining())
                        + member.name())
                .replace('$', '.');
    }
}
