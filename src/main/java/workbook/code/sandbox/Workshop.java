package workbook.code.sandbox;

import workbook.code.source.CompilerErrors;
import workbook.code.source.Declaration;
import workbook.code.Fault;
import workbook.code.source.FolderFiles;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFileReader;
import workbook.code.source.Javac;
import workbook.code.source.NoJavaCode;
import workbook.code.source.PracticeFiles;
import workbook.code.source.Source;
import workbook.code.source.TestCode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.Bundle;

/** Compiles learners' files and calls them. The compiler and the child JVM stay warm from file to file. */
public final class Workshop implements AutoCloseable {
    private final boolean inThisJvm;
    private final BooleanSupplier abandoned;
    private final UnaryOperator<Duration> timeAllowed;
    private @Nullable Javac javac;
    private final ChildKeeper child;
    private final PracticeFiles practiceFiles = new PracticeFiles();
    private @Nullable JobRunner jobRunner;
    private Path ourClasses = Bundle.locationAsGiven();

    private volatile BooleanSupplier timeIsUp = () -> false;

    private Workshop(boolean inThisJvm, BooleanSupplier abandoned, UnaryOperator<Duration> timeAllowed) {
        this.inThisJvm = inThisJvm;
        this.abandoned = () -> abandoned.getAsBoolean() || timeIsUp.getAsBoolean();
        this.timeAllowed = timeAllowed;
        this.child = new ChildKeeper(inThisJvm, this.abandoned, () -> new Child.Launch(List.of(ourClasses), true));
    }

    public static Workshop withChild() {
        return withChild(() -> false);
    }

    /** Once {@code abandoned} holds, nobody wants the results any more, and calls time out at once. */
    public static Workshop withChild(BooleanSupplier abandoned) {
        return withChild(abandoned, UnaryOperator.identity());
    }

    /** {@code timeAllowed} turns a call's stated limit into the time that it really gets. Tests use it to wait less. */
    public static Workshop withChild(BooleanSupplier abandoned, UnaryOperator<Duration> timeAllowed) {
        return new Workshop(false, abandoned, timeAllowed);
    }

    /** For a debugger: calls stop at its breakpoints, so they have no time limit and no other guard. */
    public static Workshop inThisJvm() {
        return new Workshop(true, () -> false, UnaryOperator.identity());
    }

    /** Compiles a learner's file, with its helpers if it is in the practice folder, or throws {@link Fault}. Each call gets {@code limit} to answer. */
    public Solver compile(Path file, Kata<?> kata, Duration limit) {
        return submit(file, kata).solver(limit);
    }

    public Submission submit(Path file, Kata<?> kata) {
        return submit(file, kata, "Solution", "solution");
    }

    /** As {@link #compile}, for a file whose own names for the judge's class and method are these. */
    public Submission submit(Path file, Kata<?> kata, String owner, String method) {
        return submit(read(file), kata, owner, method);
    }

    public Submission submit(FolderFiles files, Kata<?> kata) {
        return submit(files, kata, "Solution", "solution");
    }

    private Submission submit(FolderFiles files, Kata<?> kata, String owner, String method) {
        Source main = files.mainSource();
        try {
            return submit(files.solution(), kata, owner, method);
        } catch (Fault unusable) {
            // A broken spare file may share its name with a class of the JDK, or with a variable.
            if (files.solution().size() > 1 && compilesAlone(main)) {
                return submit(List.of(main), kata, owner, method);
            }
            throw NoJavaCode.in(main, javac().parse(main))
                    .or(() -> isInPracticeFolder(main.file())
                            ? Optional.empty()
                            : CompilerErrors.missingHelper(unusable, main.file()))
                    .orElse(unusable);
        }
    }

    private Submission submit(List<Source> sources, Kata<?> kata, String owner, String method) {
        Map<String, byte[]> classes = javac().compile(TestCode.removedFrom(sources, javac()));
        return new Submission(this, sources, Program.of(sources.get(0), classes, kata.solution(), owner, method), kata);
    }

    private boolean compilesAlone(Source main) {
        try {
            return !javac().compile(TestCode.removedFrom(List.of(main), javac()))
                    .isEmpty();
        } catch (Fault needsHelpers) {
            return false;
        }
    }

    /** Reads a solution, and in the practice folder also the files beside it. */
    public FolderFiles read(Path file) {
        return read(Source.read(file));
    }

    public FolderFiles read(Source main) {
        child.start();
        return practiceFiles.around(main, this::parse);
    }

    /** Reads what a source declares, without compiling it. */
    public JavaFile parse(Source source) {
        return JavaFileReader.read(source, javac().parse(source));
    }

    /** Names the practice folder. One that holds the workbook's records is recognised without this. */
    public Workshop inPracticeFolder(Path root) {
        practiceFiles.setRoot(root);
        return this;
    }

    public boolean isInPracticeFolder(Path file) {
        return practiceFiles.holds(file);
    }

    /** It has a compiler and a child of its own, so only a learner who has tests waits for them to start. */
    public JobRunner jobRunner() {
        if (jobRunner == null) {
            requireCompiler();
            List<Path> classPath = Bundle.withLibraries(ourClasses);
            jobRunner = new JobRunner(
                    this,
                    new Javac(classPath),
                    new ChildKeeper(inThisJvm, abandoned, () -> new Child.Launch(classPath, false)));
        }
        return jobRunner;
    }

    ChildKeeper child() {
        return child;
    }

    /** The reference, run just as a learner's file is. */
    public Submission submitReference(Kata<?> kata) {
        child.start();
        if (kata.reference() instanceof GuardedSolver guarded) {
            return guarded.submitTo(this, kata);
        }
        Program program = Program.ofReference(kata.reference().getClass());
        return new Submission(this, List.of(new Source(Path.of("the reference"), "")), program, kata);
    }

    /** {@code whole} says that the file has no syntax error, so that these are all its methods. */
    public record Outline(List<Declaration> methods, boolean whole, String text) {}

    /** Reads a file's methods without compiling it. */
    public Outline outline(Path file) {
        Source source = Source.read(file);
        child.start();
        Javac.Parsed parsed = javac().parse(source);
        return new Outline(Declaration.in(parsed.file()), parsed.whole(), source.text());
    }

    /** Says why a file holds no Java code to run, if it is in another language or commented out. */
    public Optional<Fault> whyNoCode(Path file) {
        Source source = Source.read(file);
        return NoJavaCode.in(source, javac().parse(source));
    }

    /** How long the learners' code has worked or slept so far. A pause or a busy machine adds nothing to it. */
    public Duration timeUsed() {
        return child.timeUsed();
    }

    /** For a command that runs for hours. Its later children then start even while the workbook is being rebuilt. */
    public void useCopyOfOurJar() {
        ourClasses = Bundle.temporaryCopy();
    }

    /** Whether nobody wants the results any more. */
    public boolean isAbandoned() {
        return abandoned.getAsBoolean();
    }

    /** Abandons the work when its time is up, and is then empty. A workshop that is abandoned for good throws as usual. */
    public <T> Optional<T> within(Duration limit, Supplier<T> work) {
        long end = System.nanoTime() + timeAllowed.apply(limit).toNanos();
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

    Javac javac() {
        if (javac == null) {
            requireCompiler();
            javac = new Javac(List.of());
        }
        return javac;
    }

    /** Asks for the module, since a runtime without it may lack even the types that {@link Javac} uses. */
    public static void requireCompiler() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            String home = System.getProperty("java.home");
            throw BadInput.withBrief(
                    "The Java in " + home
                            + " has no compiler, so it cannot read Java code. Install a JDK, 17 or newer, and set JAVA_HOME to it.",
                    "The Java in " + home + " has no compiler");
        }
    }

    long millisAllowed(Duration limit) {
        return timeAllowed.apply(limit).toMillis();
    }

    @Override
    public void close() {
        child.close();
        if (jobRunner != null) {
            jobRunner.close();
        }
        if (javac != null) {
            javac.close();
        }
    }
}
