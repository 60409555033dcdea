package workbook.scenarios.own;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.edit.SmallEdit;
import workbook.code.edit.SmallEdits;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Source;
import workbook.code.trace.Trace;
import workbook.code.trace.TraceRecorder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;

/** One red JUnit test, or a scenario that is red in one of the learner's steps. It runs again, traced or on edited code. */
public final class RedTest {
    /** Hundreds of edits are tried, and many of them loop for ever. */
    private static final long STEPS = 2_000_000;

    private final Tests tests;
    private final TestedCode code;
    private final OwnSteps steps;
    private final List<FeatureFile> features;
    private final @Nullable Submission solution;
    private final Outcome.Failed failure;
    private final ChildJob<CaseEvent> alone;
    private @Nullable Verdicts unedited;

    /** What has passed, and how many tests and scenarios have failed. */
    private record Verdicts(Set<Scenario> passed, int failed) {}

    private RedTest(
            Tests tests, List<FeatureFile> features, @Nullable Submission solution, Outcome.Failed failure, String id) {
        this.tests = tests;
        this.code = new TestedCode(tests);
        this.steps = new OwnSteps(tests, features);
        this.features = features;
        this.solution = solution;
        this.failure = failure;
        Scenario red = failure.scenario();
        this.alone = red.isJunit()
                ? new JunitJob(null, STEPS, List.of(), List.of(id), true)
                : new StepsJob(
                        null,
                        STEPS,
                        tests.glue(),
                        FeatureFile.keeping(features, red::equals),
                        steps.phrases().steps());
    }

    /** It is empty if the failure is not in the learner's own half, as when one of our steps has failed first. */
    static Optional<RedTest> of(
            Tests tests, List<FeatureFile> features, @Nullable Submission solution, Outcome.Failed failure) {
        OwnSteps steps = new OwnSteps(tests, features);
        if (!failure.scenario().isJunit() && !steps.usedBy(failure.scenario())) {
            return Optional.empty();
        }
        return steps.runAlone(tests, null).stream()
                .filter(result -> result.outcome() instanceof Outcome.Failed again
                        && again.scenario().equals(failure.scenario())
                        && again.line() == failure.line()
                        && !result.id().isEmpty())
                .findFirst()
                .map(result -> new RedTest(tests, features, solution, failure, result.id()));
    }

    public Outcome.Failed failure() {
        return failure;
    }

    public Workshop workshop() {
        return tests.workshop();
    }

    /** The learner's code without their tests. */
    public List<Source> sources() {
        return code.sources();
    }

    public boolean mayBeEdited() {
        return code.mayBeEdited();
    }

    public List<SmallEdit> edits() {
        return code.edits(SmallEdits::of);
    }

    public Optional<Trace> trace() {
        Optional<Fault> fault = failure.crash();
        return TraceRecorder.record(
                workshop().forTests(),
                tests.program().orElseThrow().classes(),
                code.classes(),
                sources(),
                tests.kata().allMethods(),
                alone,
                fault);
    }

    /** How many tests and scenarios are red after the edit. It is empty unless this one passes, and all that passed before. */
    public OptionalInt stillRedWith(SmallEdit edit) {
        Optional<Classes> version = code.compile(edit);
        if (version.isEmpty() || !passesAlone(version.get())) {
            return OptionalInt.empty();
        }
        if (unedited == null) {
            unedited = runAll(code.classes(), sources());
        }
        Verdicts after;
        try {
            after = runAll(version.get(), edit.appliedTo(sources()));
        } catch (Fault onlyCompilesWithTheTests) {
            return OptionalInt.empty();
        }
        workshop().requireWanted();
        return after.passed.contains(failure.scenario()) && after.passed.containsAll(unedited.passed)
                ? OptionalInt.of(after.failed)
                : OptionalInt.empty();
    }

    private boolean passesAlone(Classes version) {
        List<CaseLog.Case> cases =
                CaseLog.of(code.testsOn(version, STEPS), alone).cases();
        return !cases.isEmpty() && cases.stream().allMatch(each -> each.report() == CaseEvent.Ending.PASSED);
    }

    /** Our scenarios count too, even while test-first hides them. They keep an edit from fitting only this one test. */
    private Verdicts runAll(Classes version, List<Source> edited) {
        List<Outcome> outcomes = new ArrayList<>();
        steps.runAlone(code.testsOn(version, TestedCode.MANY_STEPS), null)
                .forEach(result -> outcomes.add(result.outcome()));
        if (solution != null) {
            List<FeatureFile> all = Stream.concat(
                            features.stream().filter(file -> !file.isOurs()), FeatureFile.of(tests.kata()).stream())
                    .toList();
            List<Source> ofSolution = solution.sources().stream()
                    .map(old -> edited.stream()
                            .filter(source -> source.file().equals(old.file()))
                            .findFirst()
                            .orElse(old))
                    .toList();
            outcomes.addAll(Run.outcomes(
                    tests.kata(),
                    FeatureFile.keeping(all, scenario -> !steps.usedBy(scenario)),
                    solution.edited(ofSolution).solver(Run.LIMIT)));
        }
        return new Verdicts(
                outcomes.stream()
                        .filter(Outcome.Passed.class::isInstance)
                        .map(Outcome::scenario)
                        .collect(Collectors.toSet()),
                (int) outcomes.stream().filter(Outcome.Failed.class::isInstance).count());
    }
}
