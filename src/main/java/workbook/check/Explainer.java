package workbook.check;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import workbook.code.Verdict;
import workbook.code.sandbox.Solver;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.SlowProbe;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;

/** Works out what can be said about a failure: the mistake, the rule of this case, and the other rules that are red. */
record Explainer(Kata kata, KnownCalls scenarios, Trials trials) {
    private static final Duration QUICK = Duration.ofSeconds(1);
    private static final int TIMES_SLOWER = 4;

    Optional<Diagnosis> diagnose(Trial shown, Iterator<Input> spare) {
        if (shown.ranOutOfTime()) {
            return kata.cases().slowProbes().stream()
                    .filter(probe -> shown.verdict() == Verdict.SLOW && isSlowedBy(probe))
                    .findFirst()
                    .map(probe ->
                            Diagnosis.of(probe.mistake(), rule(probe.mistake().rule())));
        }
        Optional<Mistake> mistake = new MistakeFinder(kata, trials).behind(shown, spare);
        Optional<String> ofMistake = mistake.map(Mistake::rule);
        // The rule is that of this very case, because the first red scenario may show another fault.
        // A crash gives no answer that could break a rule.
        Optional<String> broken = shown.verdict() == Verdict.WRONG
                ? kata.cases()
                        .brokenRule(shown.input().arguments(), shown.theirs().value(), ofMistake)
                : ofMistake;
        return broken.or(() -> ofMistake)
                .map(this::rule)
                .map(rule -> mistake.map(named -> Diagnosis.of(named, rule)).orElseGet(() -> Diagnosis.of(rule)));
    }

    /** Those that the named mistake would keep come first, because they point to a second fault. */
    List<Scenario.Rule> otherRedRules(Solver file, Optional<Diagnosis> diagnosis) {
        Optional<Scenario.Rule> named = diagnosis.map(Diagnosis::rule);
        List<Scenario> red =
                red(file, scenario -> !scenario.rule().isOfficial() && !named.equals(Optional.of(scenario.rule())));
        Optional<Solver> mistaken = diagnosis.flatMap(Diagnosis::mistake).map(Mistake::solver);
        return red.stream()
                .sorted(Comparator.comparing(scenario ->
                        mistaken.filter(solver -> isWrongIn(scenario, solver)).isPresent()))
                .map(Scenario::rule)
                .distinct()
                .toList();
    }

    /**
     * By {@code solution} alone, since a fault in another method may have nothing to do with a wrong answer. A scenario
     * whose inputs have all passed in the hunt is not run again.
     */
    private List<Scenario> red(Solver file, Predicate<Scenario> wanted) {
        List<FeatureFile> doubtful = FeatureFile.keeping(
                scenarios.features(),
                wanted.and(scenario -> !scenarios.of(scenario).map(Trial::input).allMatch(trials::hasPassed)));
        if (doubtful.stream().allMatch(feature -> feature.scenarios().isEmpty())) {
            return List.of();
        }
        return Run.on(kata, doubtful, file.only(kata.solution())).all(Outcome.Failed.class).stream()
                .map(Outcome::scenario)
                .toList();
    }

    private boolean isWrongIn(Scenario scenario, Solver solver) {
        return scenarios
                .of(scenario)
                .anyMatch(call -> !solver.answer(kata.solution(), call.input().arguments())
                        .isLike(call.right()));
    }

    private boolean isSlowedBy(SlowProbe probe) {
        Trial light = trials.probed(new Input(kata, probe.light().get()), QUICK);
        Duration limit = Collections.max(List.of(QUICK, light.theirs().time().multipliedBy(TIMES_SLOWER)));
        return !light.failed()
                && trials.probed(new Input(kata, probe.heavy().get()), limit).ranOutOfTime();
    }

    private Scenario.Rule rule(String tag) {
        return FeatureFile.rule(scenarios.features(), tag);
    }
}
