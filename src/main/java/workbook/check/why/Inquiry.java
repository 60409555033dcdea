package workbook.check.why;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import workbook.check.Check;
import workbook.check.Finding;
import workbook.check.Recheck;
import workbook.check.Trial;
import workbook.picture.Frame;
import workbook.kata.Kata;
import workbook.picture.Mismatch;
import workbook.code.edit.Expectation;
import workbook.catalog.AnyPuzzle;
import workbook.picture.Drawing;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.code.sandbox.Call;
import workbook.code.sandbox.ChildJob;
import workbook.code.Fault;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.code.Verdict;
import workbook.code.trace.TraceRecorder;

/** One failing call of a learner's code, with all that it takes to trace the call and to verify a fix. */
public record Inquiry(Kata<?> kata, Submission file, Expectation call, Origin origin, Requirements requirements) {
    /** Where the call comes from. */
    public sealed interface Origin {
        Verdict verdict();

        Optional<Fault> fault();
    }

    /** The case that a check has found. */
    public record FromCheck(Finding.Failed failed) implements Origin {
        /** For a call that gave an answer: the kata's own picture of it, or else the plain values. */
        public Mismatch mismatch() {
            Trial trial = failed.example().trial();
            return failed.drawn().orElse(null) instanceof Outcome.Wrong wrong
                    ? wrong.mismatch()
                    : Drawing.mismatch(
                            failed.example().kata().solution(),
                            trial.input().arguments(),
                            trial.right().value(),
                            trial.theirs().value());
        }

        @Override
        public Verdict verdict() {
            return failed.example().trial().verdict();
        }

        @Override
        public Optional<Fault> fault() {
            return failed.example().trial().theirs().fault();
        }
    }

    /** The last call of a red scenario, which is the only one in {@code features}. {@code actual} is that call's result. */
    public record FromScenario(
            Outcome.Failed failure,
            List<FeatureFile> features,
            @Nullable Object actual) implements Origin {
        @Override
        public Verdict verdict() {
            return failure.verdict();
        }

        @Override
        public Optional<Fault> fault() {
            return failure instanceof Outcome.Crashed crashed ? Optional.of(crashed.fault()) : Optional.empty();
        }
    }

    /**
     * What an edited file has to pass.
     *
     * @param recheck it is empty where there are only examples, and no trusted file
     * @param unfinished whether a method is still as the starter has it, so that no small edit can pass
     */
    public record Requirements(Optional<Recheck> recheck, Predicate<Submission> scenarios, boolean unfinished) {
        public static Requirements ofComparison(Optional<Recheck> recheck) {
            return new Requirements(recheck, edited -> true, false);
        }

        /** The kata's own scenarios, and its check. */
        public static Requirements ofKata(Kata<?> kata, Check check) {
            return new Requirements(
                    Optional.of(check.recheck()),
                    edited -> Run.on(kata, FeatureFile.of(kata), edited.solver(Run.LIMIT))
                                    .failed()
                            == 0,
                    false);
        }

        /** The same, and the learner's own scenarios and tests too. */
        public Requirements and(Predicate<Submission> theirs, boolean isUnfinished) {
            return new Requirements(recheck, scenarios.and(theirs), isUnfinished);
        }
    }

    public static Inquiry of(Finding.Failed failed, Submission file, Requirements requirements) {
        Kata<?> kata = failed.example().kata();
        return new Inquiry(
                kata, file, expectation(kata, failed.example().trial()), new FromCheck(failed), requirements);
    }

    /** Runs the scenario again to see its calls. It is empty if the scenario is not red through our steps alone. */
    public static Optional<Inquiry> of(
            Kata<?> kata, List<FeatureFile> scenario, Submission file, Requirements requirements) {
        LastCall solver = new LastCall(file.solver(Run.LIMIT));
        List<Outcome> outcomes = Run.outcomes(kata, scenario, solver);
        if (solver.method == null || !(outcomes.get(0) instanceof Outcome.Failed failure)) {
            return Optional.empty();
        }
        Origin origin = new FromScenario(failure, scenario, solver.result);
        return Expectation.by(Solver.reference(kata), solver.method, solver.arguments)
                .map(call -> new Inquiry(kata, file, call, origin, requirements));
    }

    static Expectation expectation(Kata<?> kata, Trial trial) {
        return Expectation.of(
                kata.solution(), trial.input().arguments(), trial.right().value());
    }

    /** Whether the call has only come to a method that is still as the starter has it. */
    public boolean isUnwritten() {
        return origin.fault().filter(Fault::isUnwritten).isPresent();
    }

    /** Whether the input comes from guessed limits, and so may be illegal. */
    public boolean isGuessed() {
        return origin instanceof FromCheck check && check.failed().example().isGuessed();
    }

    /** Makes the call under observation, and picks the part that matters. It is empty if nothing could be observed. */
    public Optional<Stretch> trace() {
        return isUnwritten()
                ? Optional.empty()
                : TraceRecorder.record(file, kata, call.method(), call.arguments(), origin.fault())
                        .map(trace -> new StretchFinder(this, trace).find());
    }

    /** What the rules give for this case, as the book draws it. */
    public List<Frame> byTheRules() {
        Optional<List<FeatureFile>> scenario = origin instanceof FromScenario red
                ? Optional.of(red.features())
                : Optional.of(((FromCheck) origin).failed().example())
                        .filter(example -> !(kata instanceof AnyPuzzle))
                        .flatMap(example ->
                                example.feature().map(text -> List.of(FeatureFile.of(example.name(), text))));
        return scenario.map(features -> new Examples(kata, features)
                        .loadAll().values().stream()
                                .flatMap(example -> kata.frames(example).stream())
                                .toList())
                .filter(frames -> !frames.isEmpty())
                .orElseGet(() -> Drawing.frames(call.method(), call.arguments(), call.result()));
    }

    /** Passes calls on, and remembers the last one. */
    private static final class LastCall extends Solver {
        private final Solver theirs;
        private @Nullable Method method;
        private Object[] arguments = {};
        private @Nullable Object result;

        LastCall(Solver theirs) {
            this.theirs = theirs;
        }

        @Override
        public @Nullable Object call(Method called, Object[] given) {
            method = called;
            arguments = ChildJob.copy(given);
            result = null;
            result = theirs.call(called, given);
            return result;
        }

        @Override
        public Optional<Call> takeLastCall() {
            return theirs.takeLastCall();
        }
    }
}
