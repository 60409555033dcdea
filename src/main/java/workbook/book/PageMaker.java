package workbook.book;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import workbook.book.Page.Case;
import workbook.book.Page.Chapter;
import workbook.book.Page.Tally;
import workbook.contract.Example;
import workbook.contract.Frame;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.grade.Grade;
import workbook.input.Bundle;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Phrases;
import workbook.scenarios.Scenario;
import workbook.solution.MethodTexts;

/** Gathers a kata's page from its README, its features, its reference and the run. */
final class PageMaker {
    private final Edition edition;
    private final Kata<?> kata;
    private final String source;
    private final Map<String, String> methods;
    private final Grade grade;
    private final Map<Scenario, Example> examples;
    private final Map<Scenario, Result> results = new HashMap<>();
    private final Set<String> ids = new HashSet<>(Set.of("rules", "reference"));
    private final Svg svg = new Svg();

    PageMaker(Edition edition) {
        this.edition = edition;
        kata = edition.kata();
        source = Bundle.reference(kata);
        methods = MethodTexts.in(source);
        grade = Grade.byKnownMistakes(kata, edition.features());
        Set<Scenario> valid = grade.valid().stream().map(Grade.Catch::scenario).collect(Collectors.toSet());
        examples = new Examples(kata, FeatureFile.keeping(edition.features(), valid::contains)).loadAll();
        edition.outcomes().forEach(outcome -> results.put(outcome.scenario(), Result.of(outcome, edition.whose())));
        // A scenario with the learner's own steps is unknown to this grade, but the run knows it.
        Set<Scenario> ran = edition.outcomes().stream()
                .filter(outcome -> !(outcome instanceof Outcome.Invalid))
                .map(Outcome::scenario)
                .collect(Collectors.toSet());
        grade.invalid().stream()
                .filter(outcome -> !(ran.contains(outcome.scenario()) && hasOwnStep(outcome.scenario())))
                .forEach(outcome -> results.put(outcome.scenario(), Result.invalid(outcome)));
    }

    Page page() {
        // Ours have first choice of the ids, so that a link to one of our rules holds in every edition.
        Map<FeatureFile, List<Page.Rule>> rules = new HashMap<>();
        edition.features().stream()
                .sorted(Comparator.comparing(feature -> !feature.isOurs()))
                .forEach(feature -> rules.put(feature, rules(feature)));
        List<Chapter> chapters = new ArrayList<>();
        for (FeatureFile feature : edition.features()) {
            int number = chapters.size() + 1;
            Scenario.Rule heading = feature.heading();
            chapters.add(new Chapter(
                    id("chapter-" + number),
                    number,
                    heading.sentence(),
                    heading.text(),
                    rules.getOrDefault(feature, List.of())));
        }
        List<Case> all = rules.values().stream()
                .flatMap(List::stream)
                .flatMap(rule -> rule.examples().stream())
                .toList();
        return new Page(
                kata.id(),
                kata.title(),
                kata.isWarmUp(),
                Readme.of(kata),
                Tally.of(all, edition.whose()),
                edition.trouble(),
                chapters,
                source,
                svg.papers());
    }

    /** The picture for the index: the fullest frame of the last example, which is one of the judge's. */
    Optional<Frame> cover() {
        return examples.values().stream()
                .reduce((earlier, later) -> later)
                .flatMap(last -> kata.frames(last).stream()
                        .max(Comparator.comparingInt(
                                frame -> frame.figure().shapes().size())));
    }

    private boolean hasOwnStep(Scenario scenario) {
        return !scenario.steps().stream().map(Scenario.Step::words).allMatch(new Phrases(kata)::has);
    }

    private List<Page.Rule> rules(FeatureFile feature) {
        Map<Scenario.Rule, List<Scenario>> byRule = feature.scenarios().stream()
                .collect(Collectors.groupingBy(Scenario::rule, LinkedHashMap::new, Collectors.toList()));
        List<Page.Rule> rules = new ArrayList<>();
        byRule.forEach((rule, scenarios) -> {
            List<Case> cases = scenarios.stream().map(this::example).toList();
            rules.add(new Page.Rule(
                    id(rule.tag().isEmpty() ? rule.sentence() : rule.tag()),
                    rule.sentence(),
                    rule.equals(feature.heading()) ? "" : rule.text(),
                    Tally.of(cases, edition.whose()),
                    cases,
                    mistakes(rule),
                    method(kata.methodFor(rule.tag()))));
        });
        return rules;
    }

    private Case example(Scenario scenario) {
        Example example = examples.get(scenario);
        List<Svg.Drawing> frames = example == null
                ? List.of()
                : kata.frames(example).stream().map(svg::draw).toList();
        String title = scenario.title().replace("\\", "\\\\").replace("\"", "\\\"");
        return new Case(
                scenario.title(),
                Objects.requireNonNull(results.get(scenario)),
                frames,
                frames.size() > 2,
                scenario.gherkin()
                        .lines()
                        .skip(1)
                        .collect(Collectors.joining("\n"))
                        .stripIndent(),
                kata.loader() + "(example(\"" + title + "\"))");
    }

    /** Those that hide under the rule; or else, of those that its examples catch, the one that fewest others do. */
    private List<String> mistakes(Scenario.Rule rule) {
        List<Mistake> own = kata.mistakes().stream()
                .filter(mistake -> mistake.rule().equals(rule.tag()))
                .toList();
        Optional<Mistake> nearest = grade.valid().stream()
                .filter(valid -> valid.scenario().rule().equals(rule) && !rule.isOfficial())
                .flatMap(valid -> valid.mistakes().stream())
                .min(Comparator.comparingLong(mistake -> grade.valid().stream()
                        .filter(valid -> valid.mistakes().contains(mistake))
                        .count()));
        return (own.isEmpty() ? nearest.stream() : own.stream())
                .map(Mistake::habit)
                .toList();
    }

    private String method(String name) {
        return methods.getOrDefault(name, source);
    }

    private String id(String words) {
        String id =
                words.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]+", "-").replaceAll("^-|-$", "");
        String free = id;
        for (int number = 2; free.matches("(p\\d+)?") || !ids.add(free); number++) { // p1 is a figure's paper
            free = id + "-" + number;
        }
        return free;
    }
}
