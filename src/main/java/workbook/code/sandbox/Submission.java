package workbook.code.sandbox;

import workbook.code.source.Export;
import workbook.code.Fault;
import workbook.code.source.JudgeWarning;
import workbook.code.source.JudgesCompiler;
import workbook.code.source.Source;
import workbook.code.source.TestCode;
import workbook.code.source.TypedTrees;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import workbook.kata.Kata;
import workbook.code.sandbox.Wire.Request;

/** Calls one compiled solution in its workshop. */
public final class Submission {
    private final Workshop workshop;
    private final List<Source> sources;
    private final Program program;
    private final Signature solution;

    Submission(Workshop workshop, List<Source> sources, Program program, Kata<?> kata) {
        this(workshop, sources, program, Signature.of(kata.solution()));
    }

    private Submission(Workshop workshop, List<Source> sources, Program program, Signature solution) {
        this.workshop = workshop;
        this.sources = sources;
        this.program = program;
        this.solution = solution;
    }

    /** All the kata's methods, for one run of scenarios. Each call gets {@code limit} to answer. */
    public Solver solver(Duration limit) {
        return new LearnerSolver(workshop, workshop.child(), sources, program, limit);
    }

    /**
     * Calls {@code solution}, and drops what it prints. Unless {@code afresh}, static fields may still hold what
     * earlier calls left in them, which is many times faster.
     */
    public Answer answer(Object[] input, Duration limit, boolean afresh) {
        return answer(program, input, limit, afresh, Long.MAX_VALUE);
    }

    /** Counts the steps and the time. As on the judge, the JVM has not yet optimised the file's code. */
    public Answer measured(Object[] input, Duration limit, long mostSteps) {
        Answer answer = answer(program.counted(), input, limit, true, mostSteps);
        boolean wasPaused = answer.time().compareTo(limit) > 0;
        return wasPaused ? answer(program.counted(), input, limit, true, mostSteps) : answer;
    }

    private Answer answer(Program loaded, Object[] input, Duration limit, boolean afresh, long mostSteps) {
        Request request =
                new Request(solution, List.of(input), workshop.millisAllowed(limit), afresh, false, mostSteps);
        return Answer.of(workshop.child().call(loaded, request).reply(), sources, limit);
    }

    /** The reasons why the judge would refuse to compile this file, although we could. */
    public List<JudgeWarning> judgeWarnings() {
        return new JudgesCompiler(workshop.javac()).warnings(sources);
    }

    /** The one file to paste into the judge. Throws {@link Fault} if that file would not compile. */
    public String export() {
        return new Export(workshop.javac()).of(sources);
    }

    /** The simple name of the class that has {@code solution}. */
    public String className() {
        return program.load(false).getSimpleName();
    }

    /** This solution with small edits to its sources. Throws {@link Fault} if they do not compile. */
    public Submission edited(List<Source> edited) {
        Map<String, byte[]> classes = workshop.javac().compile(TestCode.removedFrom(edited, workshop.javac()));
        return new Submission(workshop, edited, program.rebuilt(classes, name -> name), solution);
    }

    /** Whether it has this one of a kata's methods. */
    public boolean has(Method method) {
        return program.has(method);
    }

    /** The syntax trees of the sources, without the JUnit tests inside them. */
    public TypedTrees trees() {
        return workshop.javac().analyze(TestCode.removedFrom(sources, workshop.javac()));
    }

    /**
     * Runs a job in the child JVM in which this solution is called.
     *
     * @param limit the time that the job gets from one report to the next
     * @return why the job did not reach its end
     */
    public Optional<Fault> runJob(
            Class<? extends ChildJob> job, List<Object> arguments, Duration limit, Consumer<Object[]> reports) {
        workshop.child().start();
        Wire.Reply reply = workshop.child()
                .callOnce(
                        program,
                        Request.forJob(job, arguments, workshop.millisAllowed(limit)),
                        (fields, printed) -> reports.accept(fields))
                .reply();
        if (workshop.isAbandoned()) {
            throw new CancellationException();
        }
        return Answer.of(reply, sources, limit).fault();
    }

    Program program() {
        return program;
    }

    /** The solution, and then its helpers. */
    public List<Source> sources() {
        return sources;
    }

    public Workshop workshop() {
        return workshop;
    }

    /** Whether a static field could remember an earlier call. */
    public boolean hasStaticState() {
        return program.hasStaticState();
    }
}
