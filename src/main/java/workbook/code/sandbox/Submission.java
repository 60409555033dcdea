package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import workbook.code.source.Export;
import workbook.code.source.Javac;
import workbook.code.source.JudgeWarning;
import workbook.code.source.JudgesCompiler;
import workbook.code.source.Source;
import workbook.code.source.TypedTrees;

/** Calls one compiled solution in its workshop. */
public record Submission(Workshop workshop, Program program, Method solution) {
    /** All the kata's methods, for one run of scenarios. Each call gets {@code limit} to answer. */
    public Solver solver(Duration limit) {
        return new LearnerSolver(workshop.plain, program, limit);
    }

    /**
     * Calls {@code solution}, and drops what it prints. Unless {@code afresh}, static fields may still hold what earlier
     * calls left in them, which is many times faster.
     */
    public Answer answer(Object[] input, Duration limit, boolean afresh) {
        return within(Long.MAX_VALUE, input, limit, afresh);
    }

    /** Counts the steps and the time. As on the judge, the JVM has not yet optimised the file's code. */
    public Answer measured(Object[] input, Duration limit, long mostSteps) {
        Classes counted = program.classes().counted();
        Supplier<Answer> measure = () -> with(counted).within(mostSteps, input, limit, true);
        Answer answer = measure.get();
        boolean wasPaused = answer.time().compareTo(limit) > 0;
        return wasPaused ? measure.get() : answer;
    }

    /** This solution with probes that see where an int overflows. */
    public Submission observed() {
        return with(program.classes().observed(false));
    }

    /** This solution with all probes, for {@link #within}. They also see its branches, and count its steps. */
    public Submission probed() {
        return with(program.classes().observed(true).counted());
    }

    /** As {@link #answer}, for a {@link #probed} solution. Running out of steps costs no new JVM, as a time-out does. */
    public Answer within(long mostSteps, Object[] input, Duration limit, boolean afresh) {
        return workshop.plain
                .call(program, solution, input, limit, new Sandbox.Mode(afresh, false, mostSteps))
                .answer();
    }

    /** Runs a job in the child JVM in which this solution is called. See {@link Sandbox#run}. */
    public <R> Sandbox.Response run(ChildJob<R> job, Duration limit, BiConsumer<R, String> reports) {
        return workshop.plain.run(job, program, limit, reports);
    }

    /** The reasons why the judge would refuse to compile this file, although we could. */
    public List<JudgeWarning> judgeWarnings() {
        return new JudgesCompiler(workshop.plain.javac()).warnings(sources());
    }

    /** The one file to paste into the judge. Throws {@link Fault} if that file would not compile. */
    public String export() {
        return new Export(workshop.plain.javac()).of(sources());
    }

    /** The simple name of the class that has {@code solution}. */
    public String className() {
        return program.load(false).getSimpleName();
    }

    /** This solution with small edits to its sources. Throws {@link Fault} if they do not compile. */
    public Submission edited(List<Source> edited) {
        Classes classes = program.classes()
                .rebuilt(
                        workshop.plain.javac().compileWithoutTests(edited),
                        program.classes().entry());
        return new Submission(workshop, new Program(classes, edited), solution);
    }

    /** The syntax trees of the sources, without the JUnit tests inside them. */
    public TypedTrees trees() {
        Javac javac = workshop.plain.javac();
        return javac.analyze(javac.withoutTests(sources()));
    }

    /** The solution, and then its helpers. */
    public List<Source> sources() {
        return program.sources();
    }

    private Submission with(Classes classes) {
        return new Submission(workshop, new Program(classes, sources()), solution);
    }
}
