package workbook.scenarios.own;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.FolderFiles;
import workbook.code.source.JavaFile;
import workbook.code.source.LeftOut;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.text.BadInput;
import workbook.text.Folder;

/** Compiles a learner's folder into a {@link Suite}, save after save. It does again only the work that a save has outdated. */
public final class Suites {
    private final Workshop workshop;
    private List<Object> builtFrom = List.of();
    private @Nullable TestBuild build;

    public Suites(Workshop workshop) {
        this.workshop = workshop;
    }

    /** Throws {@link workbook.text.BadInput} if the file cannot be read. */
    public Suite of(Kata kata, Path solution) {
        if (kata.hasReference()) {
            kata.solution(); // an error in the kata comes before one in the learner's file
            return of(kata, workshop.read(Source.read(solution)));
        }
        workshop.forTests().start();
        FolderFiles files =
                workshop.readFolder(solution.resolveSibling(""), kata.files().packageName());
        return withTests(kata, files, null);
    }

    /**
     * For runs on the reference, which need only the shape of the learner's class. If that is missing or broken, the
     * starter takes its place.
     */
    public Suite forReference(Kata kata, Path solution) {
        if (!kata.hasReference()) {
            return of(kata, solution);
        }
        if (Folder.files(solution.resolveSibling(""), unreadable -> {}).stream()
                .noneMatch(UnrunFiles::looksLikeATest)) {
            return Suite.none(kata);
        }
        Fault fault;
        try {
            return of(kata, solution).requireCompiled();
        } catch (Fault unusable) {
            fault = unusable;
        } catch (BadInput unreadable) {
            fault = Fault.of(unreadable);
        }
        return of(kata, workshop.read(new Source(solution, kata.files().starterText())))
                .inPlaceOf(fault);
    }

    /** The folder's tests and steps, on a solution that has been edited in memory. */
    public Suite edited(Kata kata, Submission edited) {
        return of(kata, workshop.read(edited.sources().get(0)), () -> edited);
    }

    private Suite of(Kata kata, FolderFiles files) {
        return of(kata, files, () -> workshop.submit(files, kata.solution()));
    }

    private Suite of(Kata kata, FolderFiles files, Supplier<Submission> compile) {
        boolean hasTests = workshop.isInPracticeFolder(files.mainSource().file())
                && Stream.concat(
                                Stream.of(files.mainSource()),
                                files.others().stream().map(JavaFile::source))
                        .anyMatch(TestFiles::mentionsOurLibraries);
        if (hasTests) {
            workshop.forTests().start();
        }
        Submission solution;
        try {
            solution = compile.get();
        } catch (Fault unusable) {
            return Suite.unusable(kata, unusable, files.leftOut(), hasTests);
        }
        if (!hasTests && files.others().size() + 1 == solution.sources().size()) {
            return new Suite(kata, solution, files.leftOut(), Optional.empty()).in(files);
        }
        return withTests(kata, files, solution);
    }

    private Suite withTests(Kata kata, FolderFiles files, @Nullable Submission solution) {
        TestFiles tests = new TestFiles(files, solution == null ? List.of(files.mainSource()) : solution.sources());
        List<Object> version = List.of(kata, tests.version());
        if (build == null || !version.equals(builtFrom)) {
            build = new TestBuild(kata, tests, workshop);
            builtFrom = version;
        }
        List<LeftOut> leftOut = Stream.concat(files.leftOut().stream(), build.leftOut().stream())
                .toList();
        return new Suite(kata, solution, leftOut, Optional.of(build.on(tests, solution))).in(files);
    }
}
