package workbook.practice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.sandbox.Workshop;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.Suites;

/** Chooses the rule for a hint from what the learner's code does now, so that no hint is about a rule that it keeps. */
final class RedRules {
    private RedRules() {}

    /** It is {@link Scenario.Rule#none} for a JUnit test that no red rule explains. */
    static Scenario.Rule toHintAt(NextStep.MakeGreen red, Practice practice, Workshop workshop) {
        Scenario failed = red.failure().scenario();
        if (!failed.isJunit() || !red.kata().hasReference()) {
            return failed.rule();
        }
        // A JUnit test has no rule. So we prefer a red rule that belongs to a mistake which the test catches.
        Set<String> ofMistakes = red.grade().stream()
                .flatMap(grade -> grade.valid().stream())
                .filter(valid -> valid.scenario().equals(failed))
                .flatMap(valid -> valid.mistakes().stream())
                .map(Mistake::rule)
                .collect(Collectors.toSet());
        return withOurScenarios(red, practice, workshop).all(Outcome.Failed.class).stream()
                .map(failure -> failure.scenario().rule())
                .min(Comparator.comparing(rule -> !ofMistakes.contains(rule.tag())))
                .orElse(failed.rule());
    }

    /**
     * Rules share their hints where one says of a single method what the other says of the whole solution. Once the first
     * is green, the learner knows what those hints say. Returns that method.
     */
    static Optional<String> methodThatKeeps(Scenario.Rule rule, NextStep.MakeGreen red) {
        Kata kata = red.kata();
        Hints hints = Hints.of(kata);
        return hints.sharedWith(rule.tag()).stream()
                .filter(tag -> isGreen(tag, red.run()))
                .flatMap(tag -> Run.outcomes(
                        kata,
                        FeatureFile.underRule(FeatureFile.of(kata), tag),
                        kata.reference().only(kata.solution()))
                        .stream())
                .flatMap(outcome -> outcome instanceof Outcome.Skipped skipped
                        ? Stream.of(skipped.missingMethod())
                        : Stream.empty())
                .findFirst();
    }

    private static boolean isGreen(String tag, Run run) {
        List<Outcome> outcomes = run.all(Outcome.class).stream()
                .filter(outcome -> outcome.scenario().rule().tag().equals(tag))
                .toList();
        return run.kata().hasReference()
                && !outcomes.isEmpty()
                && outcomes.stream().allMatch(Outcome.Passed.class::isInstance);
    }

    /** In test-first they are hidden, and have not run yet. */
    private static Run withOurScenarios(NextStep.MakeGreen red, Practice practice, Workshop workshop) {
        Kata kata = red.kata();
        return red.run().features().stream().anyMatch(FeatureFile::isOurs)
                ? red.run()
                : new Suites(workshop)
                        .of(kata, practice.folder().solution(kata))
                        .withoutJunit()
                        .run(FeatureFile.of(kata));
    }
}
