package workbook.check.why;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import workbook.check.Check;
import workbook.check.Finding;
import workbook.check.Trial;
import workbook.code.edit.Expectation;
import workbook.code.sandbox.Call;
import workbook.code.sandbox.PlainData;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Source;
import workbook.code.trace.TraceRecorder;
import workbook.kata.Kata;
import workbook.picture.Drawing;
import workbook.picture.Frame;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;

/** One failing call of a learner's code, with all that it takes to trace the call and to verify a fix. */
public record CallInquiry(Kata kata, Submission file, Expectation call, Origin origin, Requirements requirements)
        implements Inquiry {
    /**
     * What an edited file has to pass.
     *
     * @param own the learner's own scenarios and tests
     * @param unfinished whether a method is still as the starter has it, so that no small edit can pass
     */
    public record Requirements(Check check, Predicate<Submission> own, boolean unfinished) {}

    /** For a file outside the practice folder. */
    public static CallInquiry of(Finding.Failed failed) {
        return of(failed, new Requirements(failed.check(), edited -> true, false));
    }

    public static CallInquiry of(Finding.Failed failed, Requirements requirements) {
        Kata kata = failed.example().kata();
        return new CallInquiry(
                kata, failed.file(), expectation(kata, failed.example().trial()), new FromCheck(failed), requirements);
    }

    /** Runs the scenario again to see its calls. It is empty if the scenario is not red through our steps alone. */
    public static Optional<CallInquiry> of(
            Kata kata, List<FeatureFile> scenario, Submission file, Requirements requirements) {
        LastCall solver = new LastCall(file.solver(Run.LIMIT));
        List<Outcome> outcomes = Run.outcomes(kata, scenario, solver);
        if (solver.method == null || !(outcomes.get(0) instanceof Outcome.Failed failure)) {
            return Optional.empty();
        }
        Origin origin = new FromScenario(failure, scenario, solver.result);
        // Where the reference throws on purpose, there is no result to expect.
        Expectation anyResult = Expectation.of(solver.method, solver.arguments, null);
        return Expectation.by(kata.reference(), solver.method, solver.arguments)
                .or(() -> Optional.of(anyResult).filter(any -> kata.mayThrow()))
                .map(call -> new CallInquiry(kata, file, call, origin, requirements));
    }

    static Expectation expectation(Kata kata, Trial trial) {
        return Expectation.of(
                kata.solution(),
                trial.input().arguments(),
                trial.isCompared() ? trial.right().value() : null);
    }

    @Override
    public Workshop workshop() {
        return file.workshop();
    }

    @Override
    public List<Source> sources() {
        return file.sources();
    }

    @Override
    public SearchResult search(Optional<Stretch> stretch, Optional<String> earlier, FixSearch.Progress progress) {
        return FixSearch.run(this, stretch, earlier, progress);
    }

    @Override
    public Optional<Stretch> trace() {
        return isUnwritten()
                ? Optional.empty()
                : TraceRecorder.record(file, kata.methods(), call.method(), call.arguments(), origin.fault())
                        .map(trace -> new StretchFinder(this, trace).find());
    }

    @Override
    public List<Frame> byTheRules() {
        Optional<List<FeatureFile>> scenario = origin instanceof FromScenario red
                ? Optional.of(red.features())
                : Optional.of(((FromCheck) origin).failed().example())
                        .filter(example -> !kata.files().features().isEmpty())
                        .flatMap(example ->
                                example.feature().map(text -> List.of(FeatureFile.of(example.name(), text))));
        return scenario.map(features -> new Examples(kata, features)
                        .loadAll().values().stream()
                                .flatMap(example -> kata.pictures().frames(example).stream())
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
            arguments = PlainData.copy(given);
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
