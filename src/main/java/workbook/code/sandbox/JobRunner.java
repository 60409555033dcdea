package workbook.code.sandbox;

import workbook.code.Fault;
import workbook.code.source.Javac;
import workbook.code.source.Source;
import workbook.code.source.TestCode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;

/** Compiles and runs code that needs our libraries: a learner's tests and steps, and methods typed in JShell. */
public final class JobRunner {
    private final Workshop workshop;
    private final Javac javac;
    private final ChildKeeper child;

    /** Compiled classes. */
    public static final class Classes {
        private final Program program;

        private final Path folder;

        private Classes(Map<String, byte[]> bytes, Path folder) {
            this.program = Program.withLibraries(bytes, "").readingFrom(folder);
            this.folder = folder;
        }

        public Set<String> names() {
            return program.classes().keySet();
        }

        /** These classes, with the newer ones of the solution in the place of their namesakes. */
        public Classes with(Submission solution) {
            Map<String, byte[]> bytes = new HashMap<>(program.classes());
            bytes.putAll(solution.program().classes());
            return new Classes(bytes, folder);
        }
    }

    /** Why a job did not reach its end, and what was printed last. */
    public record Stop(Fault fault, String printed) {}

    JobRunner(Workshop workshop, Javac javac, ChildKeeper child) {
        this.workshop = workshop;
        this.javac = javac;
        this.child = child;
    }

    /** Returns at once, while the child is still starting. */
    public void start() {
        child.start();
    }

    /** The files beside the first source are the resources of the classes. Throws {@link Fault} if the sources do not compile. */
    public Classes compile(List<Source> sources) {
        return new Classes(
                javac.compile(sources), sources.get(0).file().toAbsolutePath().resolveSibling(""));
    }

    /** Compiles loose members as a class, which need not have {@code solution}. Each call gets {@code limit} to answer. */
    public Solver solver(List<String> imports, Source members, Duration limit) {
        child.start();
        // All on the first line, so that the members keep the numbers of their lines.
        String text = String.join(" ", imports) + " class Solution { " + members.text() + "\n}";
        Program program = Program.withLibraries(javac.compile(List.of(new Source(members.file(), text))), "Solution");
        return new LearnerSolver(workshop, child, List.of(members), program, limit);
    }

    /**
     * Runs a job on the classes, which are loaded anew.
     *
     * @param sources the files that a fault may point into
     * @param limit the time that the job gets from one report to the next
     * @param reports gets each report, and what was printed before it
     */
    public Optional<Stop> run(
            Class<? extends ChildJob> job,
            List<Object> arguments,
            Classes classes,
            List<Source> sources,
            Duration limit,
            BiConsumer<Object[], String> reports) {
        child.start();
        ChildKeeper.Response response =
                child.callOnce(classes.program, Request.forJob(job, arguments, workshop.millisAllowed(limit)), reports);
        return response.reply().ending() == Ending.RETURNED
                ? Optional.empty()
                : Optional.of(new Stop(
                        Crash.explain(response.reply(), sources, limit.plus(response.moreTime()), response.flooded()),
                        response.printed()));
    }

    /** Explains what a job has reported with {@link ChildJob#thrown}. */
    public static Fault fault(Object[] thrown, List<Source> sources) {
        return Crash.explain(Reply.of(thrown), sources, Duration.ZERO, false);
    }

    /** The source with its JUnit tests blanked out. Every other character keeps its place. */
    public Source withoutTests(Source source) {
        return TestCode.removedFrom(source, javac);
    }

    void close() {
        child.close();
        javac.close();
    }
}
