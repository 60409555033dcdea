package workbook.catalog;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import workbook.code.edit.EditTrials;
import workbook.code.edit.Expectation;
import workbook.code.edit.SmallEdit;
import workbook.code.edit.SmallEdits;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.code.source.Source;
import workbook.code.source.TypedTrees;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.Oracle;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.Literal;

/** Makes mistakes for a kata that has no known ones, by small edits of its reference. */
record EditedReferences(Kata kata, KataCode code) {
    private static final int MOST_MISTAKES = 10;
    private static final int MOST_IN_ONE_LINE = 2;
    private static final int EDITS_TRIED = 150;
    private static final int INPUTS_OF_A_FAMILY = 100;

    /** Each mistake, with the shortest input on which it was seen to fail. The same folder always gives the same ones. */
    Map<Mistake, Object[]> make() {
        List<Expectation> calls = calls();
        List<FeatureFile> features = FeatureFile.of(kata);
        Map<Mistake, Object[]> mistakes = new LinkedHashMap<>();
        try (Workshop workshop = Workshop.withChild()) {
            Submission reference = workshop.submit(kata.reference(), kata.solution());
            Source source = reference.sources().get(0);
            Declaration solution = SolvingMethod.fitting(code.parse(source), Optional.empty(), kata.solution());
            for (EditTrials.Result result : chosen(tryEdits(reference, calls), calls.size())) {
                Solver solver = code.solver(
                        result.edit().appliedTo(List.of(source)), solution, kata.solution(), KataCode.Role.MISTAKEN);
                SmallEdit.Replacement edit = result.edit().first();
                mistakes.put(
                        new Mistake(
                                "line-" + edit.line() + "-" + result.edit().id(),
                                rule(solver, features),
                                message("catalog.editOfReference", edit.describe(source), edit.line()),
                                solver),
                        calls.get(result.failed().get(0)).arguments());
            }
        }
        return mistakes;
    }

    /** Inputs that the check makes too, and that are small enough for a scenario. The shortest come first. */
    private List<Expectation> calls() {
        Random random = new Random(1);
        Oracle oracle = kata.oracle();
        return kata.cases().families().stream()
                .limit(2)
                .flatMap(family ->
                        Stream.generate(() -> family.generator().apply(random)).limit(INPUTS_OF_A_FAMILY))
                .filter(input -> !kata.cases().isHeavy(input)
                        && oracle.canAnswer(new Input(kata, input))
                        && kata.rightAnswer(input).fault().isEmpty()
                        && kata.cases().steps(input, null).isPresent())
                .map(input ->
                        Expectation.of(kata.solution(), input, kata.reference().call(kata.solution(), input)))
                .sorted(Comparator.comparingInt(
                        call -> Literal.of(call.arguments()).length()))
                .toList();
    }

    private static List<EditTrials.Result> tryEdits(Submission reference, List<Expectation> calls) {
        TypedTrees trees = reference.trees();
        List<SmallEdit> edits = SmallEdits.of(trees).stream()
                .filter(edit -> edit.replacements().size() == 1)
                .limit(EDITS_TRIED)
                .toList();
        List<EditTrials.Result> results = new ArrayList<>();
        try (EditTrials trials = new EditTrials(reference, trees.sources(), edits)) {
            while (trials.hasNext()) {
                results.addAll(trials.next(calls, true));
            }
        }
        return results;
    }

    /** Those that fail most rarely teach the most. Two edits that fail on the same inputs are one mistake. */
    private static List<EditTrials.Result> chosen(List<EditTrials.Result> results, int calls) {
        Set<List<Integer>> failures = new HashSet<>();
        Map<Integer, Integer> inLine = new HashMap<>();
        return results.stream()
                .filter(result -> result.failed().size() < calls) // such an edit may even have changed the signature
                .filter(result -> result.ended() && !result.failed().isEmpty() && failures.add(result.failed()))
                .sorted(Comparator.comparingInt(result -> result.failed().size()))
                .filter(result -> inLine.merge(result.edit().first().line(), 1, Integer::sum) <= MOST_IN_ONE_LINE)
                .limit(MOST_MISTAKES)
                .toList();
    }

    /** The tag of the first rule whose scenarios catch it. It is empty if there is none. A list of examples is no rule. */
    private String rule(Solver mistaken, List<FeatureFile> features) {
        return Run.outcomes(kata, features, mistaken).stream()
                .filter(Outcome.Failed.class::isInstance)
                .map(outcome -> outcome.scenario().rule())
                .filter(rule -> !rule.isOfficial() && !List.of("", "@examples").contains(rule.tag()))
                .map(Scenario.Rule::tag)
                .findFirst()
                .orElse("");
    }
}
