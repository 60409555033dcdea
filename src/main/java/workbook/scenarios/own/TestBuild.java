package workbook.scenarios.own;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.JavaFile;
import workbook.code.source.LeftOut;
import workbook.code.source.Source;
import workbook.kata.Kata;

/**
 * The compiled tests and step definitions of a folder, and what has been learned about them. It lasts until a test
 * changes, or a signature of the solution.
 */
final class TestBuild {
    private final Kata kata;
    private final Workshop workshop;
    private final List<JavaFile> kept = new ArrayList<>();
    private final List<LeftOut> leftOut = new ArrayList<>();
    private Optional<Classes> classes = Optional.empty();
    private Optional<Fault> testFault = Optional.empty();
    private Optional<LeftOut.Unusable> brokenGlue = Optional.empty();

    final StepMatches matches = new StepMatches();
    Optional<StandIn> standIn = Optional.empty();

    TestBuild(Kata kata, TestFiles files, Workshop workshop) {
        this.kata = kata;
        this.workshop = workshop;
        for (JavaFile file : Stream.concat(files.solution().stream().filter(TestFiles::isTest), files.rest().stream())
                .toList()) {
            files.otherLibrary(file)
                    .ifPresentOrElse(
                            name -> leftOut.add(new LeftOut.OtherLibrary(file.file(), name)), () -> kept.add(file));
        }
        while (classes.isEmpty() && testFault.isEmpty() && !kept.isEmpty()) {
            try {
                classes = Optional.of(compile(files));
            } catch (Fault fault) {
                dropOrFail(files, fault);
            }
        }
    }

    List<LeftOut> leftOut() {
        return leftOut;
    }

    /** Why the JUnit tests cannot run. */
    Optional<Fault> testFault() {
        return testFault;
    }

    Optional<LeftOut.Unusable> brokenGlue() {
        return brokenGlue;
    }

    /** The tests, on the solution as it is now. */
    Tests on(TestFiles files, @Nullable Submission solution) {
        boolean inside = files.solution().stream().anyMatch(files::hasTestsInside);
        Tests tests = new Tests(kata, this, files, kept, Optional.empty(), true, Long.MAX_VALUE, workshop);
        return classes.map(built -> tests.with(
                        inside || solution == null
                                ? built
                                : built.with(solution.program().classes())))
                .orElse(tests);
    }

    /** The sources for the compiler. Tests inside the solution that cannot be run are blanked out. */
    List<JavaFile> toCompile(TestFiles files) {
        Stream<JavaFile> solution = files.solution().stream()
                .filter(file -> !kept.contains(file))
                .map(file -> {
                    Source blanked = workshop.forTests().javac().withoutTests(file.source());
                    return blanked.equals(file.source()) ? file : workshop.parse(blanked);
                });
        return Stream.concat(solution, kept.stream()).toList();
    }

    /** The files beside the first source are the resources of the classes. */
    Classes compile(List<Source> sources) {
        return Classes.withLibraries(
                workshop.forTests().javac().compile(sources),
                "",
                sources.get(0).file().toAbsolutePath().resolveSibling("").toString());
    }

    private Classes compile(TestFiles files) {
        List<JavaFile> all = toCompile(files);
        List<Source> plain = all.stream().map(JavaFile::source).toList();
        List<Source> probed = all.stream()
                .map(file -> file.source().with(ProbeCalls.inAssertions(file)))
                .toList();
        try {
            return compile(probed);
        } catch (Fault fault) {
            if (probed.equals(plain)) {
                throw fault;
            }
            return compile(plain); // so that an error quotes the learner's own line
        }
    }

    /** A test that does not compile yet is the first step of test-first, so it stops the run. Other files only get a warning. */
    private void dropOrFail(TestFiles files, Fault fault) {
        Optional<JavaFile> broken = fault.place()
                .flatMap(place -> kept.stream()
                        .filter(file -> file.file().equals(place.file()))
                        .findFirst());
        // The solution compiled without the files that it seems to need, so one of them hides a class of the JDK.
        List<JavaFile> hiding = kept.stream()
                .filter(file -> files.folder().solution().contains(file.source())
                        && files.rest().contains(file))
                .toList();
        if (broken.isEmpty() && !hiding.isEmpty()) {
            hiding.forEach(file -> leftOut.add(new LeftOut.Namesake(file.file())));
            kept.removeAll(hiding);
            return;
        }
        if (broken.isEmpty() || isNeeded(files, broken.get(), TestFiles::isTest)) {
            testFault = Optional.of(fault);
            return;
        }
        LeftOut.Unusable unusable = new LeftOut.Unusable(broken.get().file(), fault);
        if (brokenGlue.isEmpty() && isNeeded(files, broken.get(), TestFiles::isGlue)) {
            brokenGlue = Optional.of(unusable);
        }
        leftOut.add(unusable);
        kept.removeIf(file -> files.folder().neededBy(file).contains(broken.get()));
    }

    private boolean isNeeded(TestFiles files, JavaFile file, Predicate<JavaFile> by) {
        return kept.stream()
                .filter(by)
                .anyMatch(user -> files.folder().neededBy(user).contains(file));
    }
}
