package workbook.scenarios.own;

import static java.util.Objects.requireNonNull;
import static workbook.text.Messages.message;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import workbook.code.edit.BreakingEdits;
import workbook.code.edit.SmallEdit;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Solver;
import workbook.code.source.Source;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;

/** Runs the learner's tests and scenarios on small edits of their own code. This grades a kata that has no reference. */
final class EditedCode implements Gradable {
    private static final int MOST_EDITS = 100;

    private final TestedCode code;
    private final OwnSteps steps;
    private final Map<Mistake, Classes> edited = new LinkedHashMap<>();
    private long stepsForATest = TestedCode.FEW_STEPS;
    private List<JunitRun.Result> unedited;

    /** All the tests and scenarios must be green. */
    EditedCode(Tests tests, List<FeatureFile> features) {
        code = new TestedCode(tests);
        steps = new OwnSteps(tests, features);
        unedited = run(code.classes());
        if (!ungraded().isEmpty()) {
            stepsForATest = TestedCode.MANY_STEPS;
            unedited = run(code.classes());
        }
        for (SmallEdit edit : BreakingEdits.spreadOverLines(code.edits(BreakingEdits::of), MOST_EDITS)) {
            code.compile(edit)
                    .ifPresent(classes -> edited.put(
                            mistake(edit, code.sources().get(edit.first().file())), classes));
        }
    }

    @Override
    public List<Mistake> mistakes() {
        return List.copyOf(edited.keySet());
    }

    @Override
    public List<Outcome> graded(Optional<Mistake> mistake) {
        Map<String, Outcome> byId = new HashMap<>();
        mistake.map(edit -> run(requireNonNull(edited.get(edit))))
                .orElse(unedited)
                .forEach(result -> byId.put(result.id(), result.outcome()));
        // Any other failure belongs to a whole class, as when its set-up crashes. Then none of its tests has started.
        Optional<Outcome> ofAClass = byId.entrySet().stream()
                .filter(each -> each.getValue() instanceof Outcome.Failed
                        && unedited.stream().noneMatch(result -> result.id().equals(each.getKey())))
                .map(Map.Entry::getValue)
                .findFirst();
        return unedited.stream()
                .filter(result -> result.outcome() instanceof Outcome.Passed)
                .map(result -> byId.getOrDefault(
                        result.id(),
                        ofAClass.orElse(new Outcome.NotRun(result.outcome().scenario()))))
                .toList();
    }

    /** A green test that fails here has been stopped by the limit that ends an edit's endless loop. */
    @Override
    public List<Ungraded> ungraded() {
        return unedited.stream()
                .filter(result -> result.outcome() instanceof Outcome.Failed)
                .map(result -> new Ungraded(result.outcome().scenario(), Ungraded.Why.TOO_MUCH_WORK, ""))
                .toList();
    }

    /** Every method that gives a result has an edit that changes it, so the edits are wrong answers enough. */
    @Override
    public boolean cannotFail(Scenario test) {
        return !edited.isEmpty();
    }

    private List<JunitRun.Result> run(Classes version) {
        return steps.runAlone(code.testsOn(version, stepsForATest), null);
    }

    private static Mistake mistake(SmallEdit edit, Source source) {
        int line = edit.first().line();
        return new Mistake(
                source.name() + ":" + line + "-" + edit.id(),
                "",
                message(
                        "scenarios.editOfOwnCode",
                        line,
                        source.name(),
                        edit.first().describe(source)),
                Solver.none());
    }
}
