package workbook.scenarios.grade;

import static workbook.text.Messages.message;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.StandIn;
import workbook.text.BadInput;
import workbook.text.Keyword;

/** The feature file with which a kata is begun test-first: its rules as sentences, and one worked example. */
public final class Worksheet {
    private Worksheet() {}

    /** A rule that is only about one of the starter's methods is left out, unless a mistake hides under it. */
    public static String of(Kata kata) {
        List<FeatureFile> ours = FeatureFile.of(kata);
        List<Scenario> ofSolution =
                Run.on(kata, ours, kata.reference().only(kata.solution())).all(Outcome.Passed.class).stream()
                        .map(Outcome::scenario)
                        .toList();
        if (ofSolution.isEmpty()) {
            throw new BadInput(message("scenarios.noWorkedExample", kata.calledAs()));
        }
        boolean hasOtherRules =
                ofSolution.stream().anyMatch(scenario -> !scenario.rule().isOfficial());
        Set<String> tags = new HashSet<>();
        ofSolution.forEach(scenario -> tags.add(scenario.rule().tag()));
        StandIn.mistakesOf(kata).forEach(mistake -> tags.add(mistake.rule()));

        Scenario worked = mostTelling(
                kata,
                ours,
                ofSolution.stream()
                        .map(Scenario::rule)
                        .filter(rule -> !hasOtherRules || !rule.isOfficial())
                        .findFirst()
                        .orElseThrow());
        StringBuilder text = new StringBuilder(
                Keyword.fileHeader() + message("scenarios.worksheetHeading", kata.title(), kata.id()) + "\n");
        FeatureFile.scenarios(ours).stream()
                .map(Scenario::rule)
                .distinct()
                .filter(rule -> tags.contains(rule.tag()) && (!hasOtherRules || !rule.isOfficial()))
                .forEach(rule -> {
                    text.append('\n')
                            .append((rule.tag() + "\n" + Keyword.RULE.heading(rule.sentence()))
                                    .strip()
                                    .indent(2));
                    if (rule.equals(worked.rule())) {
                        text.append('\n')
                                .append(withOurKeywords(worked).gherkin().indent(4));
                    }
                });
        return text.toString();
    }

    /** The rule's first scenario that catches something, or else its first. */
    private static Scenario mostTelling(Kata kata, List<FeatureFile> ours, Scenario.Rule rule) {
        List<FeatureFile> underRule =
                FeatureFile.keeping(ours, scenario -> scenario.rule().equals(rule));
        return Grade.of(kata, underRule).valid().stream()
                .max(Comparator.comparing(valid -> !valid.mistakes().isEmpty()))
                .orElseThrow()
                .scenario();
    }

    /** A kata folder's features may be in another language. A star is a step's keyword in all of them. */
    private static Scenario withOurKeywords(Scenario scenario) {
        return new Scenario(
                scenario.kind(),
                scenario.rule(),
                scenario.title(),
                scenario.file(),
                scenario.line(),
                scenario.steps().stream()
                        .map(step ->
                                Stream.of(Keyword.values()).map(Keyword::text).anyMatch(step.keyword()::equals)
                                        ? step
                                        : new Scenario.Step(step.line(), "* ", step.words(), step.attachment()))
                        .toList());
    }
}
