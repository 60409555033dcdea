package workbook.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.contract.SlowProbe;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.solution.Solver;
import workbook.solution.Verdict;

/** Works out what can be said about a failure: the mistake, the rule of this case, and the other rules that are red. */
record Explainer(Kata<?> kata, List<FeatureFile> features, Trials trials) {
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
        List<Scenario.Rule> red = new ArrayList<>(redRules(file, features));
        diagnosis.map(Diagnosis::rule).ifPresent(red::remove);
        diagnosis.flatMap(Diagnosis::mistake).filter(mistake -> red.size() > 1).ifPresent(mistake -> {
            List<FeatureFile> underRed = FeatureFile.keeping(features, scenario -> red.contains(scenario.rule()));
            red.sort(Comparator.comparing(redRules(Solver.making(mistake), underRed)::contains));
        });
        return List.copyOf(red);
    }

    /** By {@code solution} alone, since a fault in another method may have nothing to do with a wrong answer. */
    private List<Scenario.Rule> redRules(Solver solver, List<FeatureFile> files) {
        return Run.on(kata, files, solver.only(kata.solution())).all(Outcome.Failed.class).stream()
                .map(failure -> failure.scenario().rule())
                .filter(rule -> !rule.isOfficial())
                .distinct()
                .toList();
    }

    private boolean isSlowedBy(SlowProbe probe) {
        Trial light = trials.afresh(new Input(kata, probe.light().get()), QUICK);
        Duration limit = Collections.max(List.of(QUICK, light.theirs().time().multipliedBy(TIMES_SLOWER)));
        return !light.failed()
                && trials.afresh(new Input(kata, probe.heavy().get()), limit).ranOutOfTime();
    }

    private Scenario.Rule rule(String tag) {
        return FeatureFile.rule(features, tag);
    }
}
