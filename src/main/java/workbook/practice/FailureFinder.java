package workbook.practice;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import workbook.check.Finding;
import workbook.check.why.CallInquiry;
import workbook.check.why.Inquiry;
import workbook.check.why.TestInquiry;
import workbook.code.Fault;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.own.Suites;
import workbook.text.BadInput;

/** Finds the failure that {@code kata why} explains for a kata: a red test or scenario, or else the check's case. */
public record FailureFinder(Practice practice, Workshop workshop) {
    /** {@code check} is there if the check was run. */
    public record Found(Optional<Inquiry> inquiry, Optional<Finding> check) {}

    /** Throws {@link CancellationException} once the workshop is abandoned. */
    public Found find(NextStep.Tested step, long seed, Consumer<String> progress) {
        if (step instanceof NextStep.FixFile || step instanceof NextStep.FixScenario) {
            return new Found(Optional.empty(), Optional.empty());
        }
        Kata kata = step.kata();
        Suites suites = new Suites(workshop);
        Optional<Inquiry> ofTest = step.run()
                .firstFailure()
                .flatMap(failure -> suites.of(kata, practice.folder().solution(kata))
                        .redTest(failure, step.run().features()))
                .map(test -> new TestInquiry(kata, test));
        if (ofTest.isPresent() || !kata.hasReference()) {
            return new Found(ofTest, Optional.empty());
        }
        Submission file = submit(kata);
        List<Outcome.Failed> red = step.run().all(Outcome.Failed.class);
        CallInquiry.Requirements requirements = new CallInquiry.Requirements(
                practice.checks.of(kata),
                edited -> suites.edited(kata, edited)
                        .run(practice.workOn(kata).features())
                        .firstFailure()
                        .isEmpty(),
                red.stream().anyMatch(Outcome.Failed::isUnwritten));
        // A scenario that has only come to an unwritten method has nothing to trace, so it comes last.
        Optional<Inquiry> ofScenario = red.stream()
                .sorted(Comparator.comparing(Outcome.Failed::isUnwritten))
                .map(failure -> FeatureFile.keeping(step.run().features(), failure.scenario()::equals))
                .filter(scenario -> !FeatureFile.scenarios(scenario).isEmpty())
                .<Inquiry>flatMap(scenario -> CallInquiry.of(kata, scenario, file, requirements).stream())
                .findFirst();
        if (ofScenario.isPresent()) {
            return new Found(ofScenario, Optional.empty());
        }
        Finding finding = step instanceof NextStep.PassCheck checked
                ? checked.finding()
                : practice.checks.of(kata).on(file, seed, progress);
        return new Found(
                finding instanceof Finding.Failed failed
                        ? Optional.of(CallInquiry.of(failed, requirements))
                        : Optional.empty(),
                Optional.of(finding));
    }

    /** The file has compiled a moment ago, so a fault means that it has been saved again since. */
    private Submission submit(Kata kata) {
        Path file = practice.folder().solution(kata);
        try {
            return workshop.submit(file, kata.solution());
        } catch (Fault changed) {
            throw new BadInput(changed.about(file));
        }
    }
}
