package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import workbook.code.Fault;
import workbook.code.source.CompilerErrors;
import workbook.code.source.Declaration;
import workbook.code.source.FolderFiles;
import workbook.code.source.JavaFile;
import workbook.code.source.NoJavaCode;
import workbook.code.source.PracticeFiles;
import workbook.code.source.Source;
import workbook.text.Bundle;

/** Compiles learners' files and calls them. */
public final class Workshop implements AutoCloseable {
    /** It runs the solution. */
    final Sandbox plain;

    private final Sandbox withLibraries;
    private final Sandbox.Setting setting;
    private final PracticeFiles practiceFiles = new PracticeFiles();
    private Path ourClasses = Bundle.locationAsGiven();
    private volatile BooleanSupplier timeIsUp = () -> false;

    private Workshop(Jvms jvms, BooleanSupplier abandoned, boolean inThisJvm) {
        setting = new Sandbox.Setting(
                jvms, () -> abandoned.getAsBoolean() || timeIsUp.getAsBoolean(), () -> ourClasses, inThisJvm);
        plain = new Sandbox(setting, false);
        withLibraries = new Sandbox(setting, true);
    }

    public static Workshop withChild() {
        return withChild(Jvms.OWN, () -> false);
    }

    /** Once {@code abandoned} holds, nobody wants the results any more, and calls time out at once. */
    public static Workshop withChild(Jvms jvms, BooleanSupplier abandoned) {
        return new Workshop(jvms, abandoned, false);
    }

    /** For a debugger: calls stop at its breakpoints, so they have no time limit and no other guard. */
    public static Workshop inThisJvm() {
        return new Workshop(Jvms.OWN, () -> false, true);
    }

    /** Returns at once, so that the child JVM starts while other work is done. */
    public void start() {
        plain.start();
    }

    /** Compiles a learner's file, with its helpers if it is in the practice folder, or throws {@link Fault}. */
    public Submission submit(Path file, Method solution) {
        return submit(read(Source.read(file)), solution);
    }

    public Submission submit(FolderFiles files, Method solution) {
        return submit(files, solution, "Solution", "solution");
    }

    /** For a file in which {@code theirs} stands for the judge's method. */
    public Submission submit(Path file, Method solution, Declaration theirs) {
        return submit(read(Source.read(file)), solution, theirs.owner(), theirs.name());
    }

    /** Takes the method called {@code method} for the solution, in the class {@code owner} if there is a choice. */
    public Submission submit(FolderFiles files, Method solution, String owner, String method) {
        Source main = files.mainSource();
        try {
            return submit(files.solution(), solution, owner, method);
        } catch (Fault unusable) {
            // A broken spare file may share its name with a class of the JDK, or with a variable.
            if (files.solution().size() > 1 && compilesAlone(main)) {
                return submit(List.of(main), solution, owner, method);
            }
            throw NoJavaCode.in(parse(main))
                    .or(() -> isInPracticeFolder(main.file())
                            ? Optional.empty()
                            : CompilerErrors.missingHelper(unusable, main.file()))
                    .orElse(unusable);
        }
    }

    /** A reference, to be run just as a learner's file is. */
    public Submission submit(Solver reference, Method solution) {
        plain.start();
        Program program = reference.program().orElseThrow();
        return new Submission(this, new Program(program.classes(), program.sources()), solution);
    }

    /** Compiles loose members as a class, which need not have {@code solution}. They may use our libraries. */
    public Solver solver(List<String> imports, Source members, Duration limit) {
        withLibraries.start();
        // All on the first line, so that the members keep the numbers of their lines.
        String text = String.join(" ", imports) + " class Solution { " + members.text() + "\n}";
        Map<String, byte[]> bytes = withLibraries.javac().compile(List.of(new Source(members.file(), text)));
        return new LearnerSolver(
                withLibraries, new Program(Classes.withLibraries(bytes, "Solution", ""), List.of(members)), limit);
    }

    /** Reads a solution, and in the practice folder also the files beside it. */
    public FolderFiles read(Source main) {
        plain.start();
        return practiceFiles.around(main, this::parse);
    }

    /** Reads all the Java in the folder of a kata that has no solution file. */
    public FolderFiles readFolder(Path folder, String packageName) {
        return practiceFiles.around(FolderFiles.noSolution(folder, packageName), this::parse);
    }

    /** Reads a file that is likely to be run next, without its helpers. */
    public JavaFile readAlone(Path file) {
        Source source = Source.read(file);
        plain.start();
        return parse(source);
    }

    /** Reads what a source declares, without compiling it. */
    public JavaFile parse(Source source) {
        return plain.javac().read(source);
    }

    /** Names the practice folder. One that holds the workbook's records is recognised without this. */
    public Workshop inPracticeFolder(Path root) {
        practiceFiles.setRoot(root);
        return this;
    }

    public boolean isInPracticeFolder(Path file) {
        return practiceFiles.holds(file);
    }

    /**
     * The sandbox for a learner's tests and steps. A save often kills the solution's child in the middle of a check, and
     * JUnit takes about a second to start again. Also, only a learner who has tests waits for this one.
     */
    public Sandbox forTests() {
        return withLibraries;
    }

    /** How long the learner's code has worked or slept so far. A pause or a busy machine adds nothing to it. */
    public Duration timeUsed() {
        return plain.timeUsed();
    }

    /** For a command that runs for hours. Its later children then start even while the workbook is being rebuilt. */
    public void useCopyOfOurJar() {
        ourClasses = Bundle.temporaryCopy();
    }

    /** Throws {@link CancellationException} if nobody wants the results any more. Calls were cut short then. */
    public void requireWanted() {
        setting.requireWanted();
    }

    /** Abandons the work when its time is up, and is then empty. A workshop that is abandoned for good throws as usual. */
    public <T> Optional<T> within(Duration limit, Supplier<T> work) {
        long end = System.nanoTime() + setting.jvms().timeAllowed(limit).toNanos();
        timeIsUp = () -> System.nanoTime() - end > 0;
        try {
            return Optional.of(work.get());
        } catch (CancellationException cancelled) {
            if (!timeIsUp.getAsBoolean()) {
                throw cancelled;
            }
            return Optional.empty();
        } finally {
            timeIsUp = () -> false;
        }
    }

    @Override
    public void close() {
        plain.close();
        withLibraries.close();
    }

    private Submission submit(List<Source> sources, Method solution, String owner, String method) {
        Map<String, byte[]> bytes = plain.javac().compileWithoutTests(sources);
        return new Submission(
                this,
                new Program(Classes.ofSolution(sources.get(0).file(), bytes, solution, owner, method), sources),
                solution);
    }

    private boolean compilesAlone(Source main) {
        try {
            return !plain.javac().compileWithoutTests(List.of(main)).isEmpty();
        } catch (Fault needsHelpers) {
            return false;
        }
    }
}
