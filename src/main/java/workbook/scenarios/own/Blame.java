package workbook.scenarios.own;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import workbook.code.source.JavaFile;
import workbook.code.source.LeftOut;
import workbook.scenarios.Outcome;
import workbook.scenarios.OwnPhrases;
import workbook.scenarios.Scenario;

/**
 * Tells whose fault a red test or a red step of the learner's is, from how it went on the reference.
 *
 * @param ownCode the file with the code that it tests, if the reference has no such code
 */
record Blame(Map<Scenario, Boolean> failsOnReference, Optional<Path> ownCode, List<LeftOut> warnings) {
    static final Blame NONE = new Blame(Map.of(), Optional.empty(), List.of());

    static Blame of(Outcome.Failed failure, StandIn reference, Tests tests, OwnPhrases theirs) {
        Scenario test = failure.scenario();
        Optional<Gradable.Ungraded> ungraded = reference.ungraded(test);
        List<LeftOut> warnings = new ArrayList<>();
        boolean afterOurStep = !test.isJunit()
                && test.steps().stream()
                        .anyMatch(step ->
                                step.line() == failure.line() && theirs.steps().contains(step.words()))
                && test.steps().stream()
                        .anyMatch(step ->
                                step.line() < failure.line() && !theirs.steps().contains(step.words()));
        Optional<String> refusal = detail(ungraded, Gradable.Ungraded.Why.OUTSIDE_LIMITS);
        boolean unshared =
                afterOurStep && failure instanceof Outcome.Crashed && (refusal.isPresent() || reference.fails(test));
        if (unshared) {
            warnings.add(new LeftOut.MixedSteps(test.place()));
        } else {
            refusal.ifPresent(reason -> warnings.add(new LeftOut.OutsideLimits(test.place(), reason)));
        }
        Optional<Path> ownCode = detail(ungraded, Gradable.Ungraded.Why.OWN_METHOD)
                .flatMap(name -> tests.files().folder().others().stream()
                        .filter(file -> file.classNames().contains(name.replaceFirst("\\..*", "")))
                        .findFirst())
                .map(JavaFile::file);
        return new Blame(Map.of(test, unshared || reference.fails(test)), ownCode, warnings);
    }

    private static Optional<String> detail(Optional<Gradable.Ungraded> ungraded, Gradable.Ungraded.Why why) {
        return ungraded.filter(test -> test.why() == why).map(Gradable.Ungraded::detail);
    }
}
