package workbook.check;

import io.cucumber.plugin.event.Result;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.picture.Mismatch;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.code.sandbox.Answer;
import workbook.code.Fault;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.code.Verdict;

/** Checks files against one kata: hunts for a failure, shrinks it, and says why it fails. */
public final class Check {
    private final Kata<?> kata;
    private final CompletableFuture<ScenarioCalls> known;

    /** Reads the scenarios on another thread, so make this before compiling the file. */
    public Check(Kata<?> kata) {
        this.kata = kata;
        this.known = CompletableFuture.supplyAsync(() -> new ScenarioCalls(kata));
    }

    /** Throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned. */
    public Finding on(Submission file, long seed, Consumer<String> progress) {
        Trials trials = new Trials(kata, file);
        Hunt hunt = new Hunt(kata, trials, seed, progress);
        List<Trial> failures = hunt.run(known().all().map(Trial::input).toList());
        if (!failures.isEmpty()) {
            progress.accept("making a failure smaller");
            return failed(file, failures, trials, hunt);
        }
        Trial slowest = hunt.slowest().orElseThrow();
        Duration reference = SpeedLimit.time(file.workshop().submitReference(kata), slowest.input());
        return new Finding.Passed(
                kata,
                trials.passed(),
                slowest,
                reference,
                trials.staticsLeak(),
                hunt.wasCutShort(),
                file.judgeWarnings());
    }

    public Recheck recheck() {
        return new Recheck() {
            @Override
            public Stream<Trial> samples(long seed) {
                Solver reference = Solver.reference(kata);
                return Stream.concat(known().all().map(Trial::input), Hunt.samples(kata, seed))
                        .filter(Input::isSmall)
                        .distinct()
                        .map(input -> Trial.ofTheRight(input, Answer.of(reference, kata, input.arguments())));
            }

            @Override
            public Result on(Submission edited, long seed) {
                Trials trials = new Trials(kata, edited);
                Hunt hunt = new Hunt(kata, trials, seed, doing -> {});
                List<Trial> failures =
                        hunt.firstFailures(known().all().map(Trial::input).toList());
                boolean guessed = hunt.slowest()
                        .filter(trial -> kata.cases().isGuessed(trial.input().arguments()))
                        .isPresent();
                return new Result(trials.passed(), failures.stream().findFirst(), guessed, hunt.wasCutShort());
            }
        };
    }

    private Finding.Failed failed(Submission file, List<Trial> failures, Trials trials, Hunt hunt) {
        int passed = trials.passed();
        Shrinker shrinker = new Shrinker(kata, trials);
        Trial shown = shrinker.simplest(failures);
        kata.checkLimits(shown.input().arguments()); // a right solution is never accused
        boolean cutShort = hunt.wasCutShort() || shrinker.wasCutShort();
        Explainer explainer = new Explainer(kata, known(), trials);
        Optional<Diagnosis> diagnosis = explainer.diagnose(shown, hunt.spareInputs());
        if (shown.ranOutOfTime()) {
            Counterexample example = new Counterexample(kata, shown, Optional.empty());
            return new Finding.Failed(
                    example, passed, diagnosis, Optional.empty(), Optional.empty(), List.of(), cutShort);
        }
        Counterexample example = new Counterexample(kata, shown, diagnosis.map(Diagnosis::rule));
        Optional<Outcome.Failed> drawn = Pictures.ofTheAnswer(example, file.solver(Run.LIMIT));
        Optional<Mismatch> step = drawn.flatMap(small -> Pictures.ofTheStep(example, file.solver(Run.LIMIT)));
        boolean unwritten = shown.theirs().fault().filter(Fault::isUnwritten).isPresent();
        List<Scenario.Rule> others = unwritten ? List.of() : explainer.otherRedRules(file.solver(Run.LIMIT), diagnosis);
        return new Finding.Failed(example, passed, diagnosis, drawn, step, others, cutShort);
    }

    /**
     * Whether the file answers enough of the scenarios' inputs rightly to be an attempt at this puzzle, and not at
     * another with the same signature. Each answer counts once, since anything may give 0.
     */
    public boolean isAttempt(Submission file) {
        Map<String, List<Trial>> byAnswer = known().all()
                .filter(call -> call.input().isSmall())
                .collect(Collectors.groupingBy(
                        call -> Literal.of(call.right().value()), TreeMap::new, Collectors.toList()));
        int rightAnswers = 0;
        for (List<Trial> alike : byAnswer.values()) {
            Trial call = alike.get(0);
            Verdict verdict =
                    file.answer(call.input().arguments(), Run.LIMIT, true).against(call.right());
            if (verdict == Verdict.TIMEOUT) {
                break;
            }
            rightAnswers += verdict == Verdict.PASSED ? 1 : 0;
        }
        return rightAnswers > byAnswer.size() / 2;
    }

    private ScenarioCalls known() {
        try {
            return known.join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof BadInput errorInTheKata ? errorInTheKata : wrapped;
        }
    }
}
