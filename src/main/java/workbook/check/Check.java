package workbook.check;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Background;
import workbook.code.Reason;
import workbook.code.Verdict;
import workbook.code.sandbox.Submission;
import workbook.kata.Generator;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.Oracle;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.BadInput;
import workbook.text.Literal;

/** Checks files against one kata or puzzle: hunts for a failure, shrinks it, and says why it fails. */
public final class Check {
    private final Kata kata;
    private final CompletableFuture<KnownCalls> known;

    /** Reads the scenarios on another thread, so make this before compiling the file. */
    public Check(Kata kata) {
        this.kata = kata;
        this.known = Background.start(() -> new KnownCalls(kata));
    }

    /** Throws {@link CancellationException} once the workshop is abandoned. */
    public Finding on(Submission file, long seed, Consumer<String> progress) {
        Oracle oracle = kata.oracle();
        Trials trials = new Trials(kata, file);
        Hunt hunt = new Hunt(kata, oracle, trials, seed, progress);
        List<Trial> failures = hunt.run(knownInputs());
        if (!failures.isEmpty()) {
            progress.accept(message("check.shrinking"));
            Shrinker shrinker = new Shrinker(kata, oracle, trials);
            return explained(file, shrinker.simplest(failures), trials, hunt, shrinker.wasCutShort());
        }
        Coverage coverage = hunt.coverage();
        if (coverage.made() == 0
                && (coverage.known() == 0
                        || (!coverage.guessed() && !coverage.dropped().isEmpty()))) {
            throw noInputs(oracle);
        }
        return Background.both(
                file::judgeWarnings,
                () -> hunt.slowest()
                        .filter(Trial::isCompared)
                        .map(slowest -> SpeedLimit.time(
                                file.workshop().submit(kata.reference(), kata.solution()), slowest.input())),
                (warnings, reference) -> new Finding.Passed(
                        kata, coverage, hunt.slowest(), reference, trials.staticsLeak(), warnings, hunt.overflow()));
    }

    /** What a hunt came to, before any shrinking. */
    public record Recheck(Coverage coverage, Optional<Trial> failure) {}

    /** Holds an edited file to the same standard, at every size. It throws {@link CancellationException} once the workshop is abandoned. */
    public Recheck again(Submission edited, long seed) {
        Hunt hunt = new Hunt(kata, kata.oracle(), new Trials(kata, edited), seed, doing -> {});
        Optional<Trial> failure = hunt.firstFailures(knownInputs()).stream().findFirst();
        return new Recheck(hunt.coverage(), failure);
    }

    /** A few hundred small inputs with their right answers, each made when it is asked for. They rule out most wrong edits at once. */
    public Stream<Trial> samples(Submission file) {
        Trials trials = new Trials(kata, file);
        Stream<Input> made = new Hunt(kata, kata.oracle(), trials, 1, doing -> {}).samples();
        return Stream.concat(knownInputs().stream().filter(Input::isSmall), made)
                .distinct()
                .map(input -> Trial.ofTheRight(input, trials.right(input)));
    }

    private Finding.Failed explained(Submission file, Trial shown, Trials trials, Hunt hunt, boolean shrinkingStopped) {
        if (shown.right().fault().isEmpty()
                && kata.examples().stream()
                        .noneMatch(example ->
                                Arrays.deepEquals(example, shown.input().arguments()))) {
            kata.cases().checkLimits(shown.input().arguments()); // a right solution is never accused
        }
        Coverage coverage = hunt.coverage();
        Explainer explainer = new Explainer(kata, known(), trials);
        Optional<Diagnosis> diagnosis = explainer.diagnose(shown, hunt.spareInputs());
        boolean callAgain = !shown.ranOutOfTime() && shown.isCompared();
        Counterexample example = new Counterexample(
                kata, shown, diagnosis.filter(any -> callAgain).map(Diagnosis::rule));
        List<Scenario.Rule> others = callAgain && !shown.theirs().failsWith(Reason.UNWRITTEN)
                ? explainer.otherRedRules(file.solver(Run.LIMIT), diagnosis)
                : List.of();
        FailurePictures pictures = callAgain ? FailurePictures.of(example, file) : FailurePictures.NONE;
        Optional<Overflow> overflow = shown.isCostly()
                        || diagnosis.flatMap(Diagnosis::mistake).isPresent()
                ? Optional.empty()
                : trials.overflowOn(
                        shown.input(),
                        () -> trials.baseline(
                                knownInputs().stream().filter(trials::hasPassed).toList()));
        return new Finding.Failed(
                this,
                file,
                example,
                coverage,
                diagnosis,
                pictures,
                others,
                overflow,
                coverage.cutShort() || shrinkingStopped);
    }

    private BadInput noInputs(Oracle oracle) {
        return new BadInput(message("check.noUsableInput") + "\n"
                + oracle.lastFailure()
                        .map(failure -> failure.getMessage() + "\n")
                        .orElse("")
                + kata.cases()
                        .generator()
                        .map(Generator::file)
                        .filter(Files::exists)
                        .map(limits -> message("check.correctLimits", limits))
                        .orElse(message("check.giveExamplesOrLimits")));
    }

    private List<Input> knownInputs() {
        return known().all().map(Trial::input).toList();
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

    private KnownCalls known() {
        return Background.resultOf(known);
    }
}
