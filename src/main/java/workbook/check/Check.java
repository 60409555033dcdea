package workbook.check;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import workbook.contract.Kata;
import workbook.contract.Literal;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.solution.Answer;
import workbook.solution.Solver;
import workbook.solution.Submission;
import workbook.solution.Verdict;

/** Checks files against one kata: hunts for a failure, shrinks it, and says why it fails. */
public final class Check {
    private final Kata<?> kata;
    private final CompletableFuture<Known> known;

    /** The kata's features, and the input of each call of {@code solution} in them. */
    private record Known(List<FeatureFile> features, List<Trial> calls) {}

    /** Reads the scenarios on another thread, so make this before compiling the file. */
    public Check(Kata<?> kata) {
        this.kata = kata;
        this.known = CompletableFuture.supplyAsync(this::readScenarios);
    }

    /** Throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned. */
    public Finding on(Submission file, long seed, Consumer<String> progress) {
        Trials trials = new Trials(kata, file);
        Hunt hunt = new Hunt(kata, trials, seed, progress);
        List<Trial> failures =
                hunt.run(known.join().calls.stream().map(Trial::input).toList());
        if (failures.isEmpty()) {
            Trial slowest = hunt.slowest().orElseThrow();
            Answer reference = file.workshop()
                    .submitReference(kata)
                    .coldAnswer(slowest.input().arguments(), kata.cases().limit());
            return new Finding.Passed(kata, trials.passed(), slowest, reference.time(), trials.staticsLeak());
        }
        int passed = trials.passed();
        progress.accept("making a failure smaller");
        Trial simplest = new Shrinker(kata, trials).simplest(failures);
        kata.checkLimits(simplest.input().arguments()); // a right solution is never accused
        Optional<Diagnosis> diagnosis = diagnose(file, simplest, trials, hunt);
        Counterexample example = new Counterexample(
                kata,
                simplest,
                diagnosis.filter(found -> found.mistake().isPresent()).map(Diagnosis::rule));
        if (simplest.ranOutOfTime()) {
            return new Finding.Failed(example, passed, diagnosis, Optional.empty(), Optional.empty());
        }
        Optional<Outcome.Failed> drawn = Pictures.ofTheAnswer(example, file.solver(Run.LIMIT));
        return new Finding.Failed(
                example,
                passed,
                diagnosis,
                drawn,
                drawn.flatMap(small -> Pictures.ofTheStep(example, file.solver(Run.LIMIT))));
    }

    /**
     * Whether the file answers enough of the scenarios' inputs rightly to be an attempt at this puzzle, and not at
     * another with the same signature. Each answer counts once, since anything may give 0.
     */
    public boolean isAttempt(Submission file) {
        Map<String, List<Trial>> byAnswer = known.join().calls.stream()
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

    private Optional<Diagnosis> diagnose(Submission file, Trial failure, Trials trials, Hunt hunt) {
        if (failure.ranOutOfTime()) {
            return Optional.empty();
        }
        List<FeatureFile> features = known.join().features;
        return Diagnosis.matching(kata, failure, trials, hunt.spareInputs(), features)
                .or(() -> trials.passed() == 0
                        ? Optional.empty() // what fails everywhere breaks no rule in particular
                        : Diagnosis.firstBrokenRule(kata, file.solver(Run.LIMIT), features));
    }

    private Known readScenarios() {
        Solver reference = Solver.reference(kata);
        Map<Input, Trial> calls = new TreeMap<>();
        List<FeatureFile> features = FeatureFile.of(kata);
        Run.on(kata, features, new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                if (!method.equals(kata.solution())) {
                    return reference.call(method, arguments);
                }
                Answer right = Answer.of(reference, kata, arguments);
                calls.computeIfAbsent(new Input(kata, arguments), input -> new Trial(input, right, right));
                return right.value();
            }
        });
        return new Known(features, List.copyOf(calls.values()));
    }
}
