package workbook.ui.book;

import static java.util.Objects.requireNonNull;
import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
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
import java.util.stream.Stream;
import workbook.code.Evidence;
import workbook.code.source.MethodTexts;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.kata.parts.Example;
import workbook.kata.parts.Mistake;
import workbook.picture.Frame;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Phrases;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.Messages;
import workbook.ui.terminal.CommandText;

/** Gathers a kata's page from its README, its features, its reference and the run. */
final class PageMaker {
    /** The tag of a feature that teaches one way to solve the puzzle. */
    private static final String METHOD = "@method";

    private final Progress progress;
    private final Edition edition;
    private final Kata kata;
    private final String source;
    private final Hints hints;
    private final Map<String, String> methods;
    private final Map<Scenario, Example> examples;
    private final Map<Scenario, Result> results = new HashMap<>();
    private final Set<String> ids =
            new HashSet<>(Set.of("top", "puzzle", "rules", "method", "reference", "search", "saves"));
    private final Svg svg = new Svg();
    private final Legend legend = new Legend();

    PageMaker(Progress progress) {
        this.progress = progress;
        edition = progress.edition;
        kata = edition.kata();
        source = kata.hasReference() ? kata.files().referenceText() : "";
        hints = Hints.of(kata);
        methods = MethodTexts.in(source);
        edition.outcomes().forEach(outcome -> results.put(outcome.scenario(), Result.of(outcome, edition.whose())));
        // A crash before the call says nothing about a method, and must not open the chapters that give the idea away.
        List<Scenario> ofMethod = FeatureFile.scenarios(edition.features().stream()
                .filter(feature -> feature.heading().tag().equals(METHOD))
                .toList());
        edition.outcomes().stream()
                .filter(outcome -> outcome instanceof Outcome.Crashed crashed
                        && crashed.fault().evidence() instanceof Evidence.Stack stack
                        && stack.isInSetUp())
                .map(Outcome::scenario)
                .filter(ofMethod::contains)
                .forEach(scenario -> results.put(scenario, Result.of(new Outcome.NotRun(scenario), edition.whose())));
        examples = kata.hasReference() ? onReference() : Map.of();
    }

    /** The pictures come from the reference. A scenario that fails on it is marked as invalid. */
    private Map<Scenario, Example> onReference() {
        Set<Scenario> valid = new HashSet<>();
        for (Outcome onReference : Run.outcomes(kata, edition.features(), kata.reference())) {
            Scenario scenario = onReference.scenario();
            if (onReference instanceof Outcome.Passed) {
                valid.add(scenario);
            } else if (!hasOwnStep(scenario)) { // only the learner's run knows their steps
                results.put(scenario, Result.invalid(onReference));
            }
        }
        return new Examples(kata, FeatureFile.keeping(edition.features(), valid::contains)).loadAll();
    }

    Page page() {
        // Ours have first choice of the ids, so that a link to one of our rules holds in every edition.
        Map<FeatureFile, List<Page.Rule>> rules = new LinkedHashMap<>();
        edition.features().stream()
                .sorted(Comparator.comparing(feature -> !feature.isOurs()))
                .forEach(feature -> rules.put(feature, rules(feature.scenarios(), feature.heading())));
        List<Page.Chapter> puzzle = new ArrayList<>();
        List<Page.Chapter> method = new ArrayList<>();
        for (FeatureFile feature : edition.features()) {
            Scenario.Rule heading = feature.heading();
            List<Page.Chapter> part = heading.tag().equals(METHOD) ? method : puzzle;
            part.add(new Page.Chapter(
                    id("chapter-" + (puzzle.size() + method.size() + 1)),
                    part.size() + 1,
                    heading.sentence(),
                    heading.text(),
                    rules.getOrDefault(feature, List.of())));
        }
        edition.tests()
                .forEach((file, tests) -> puzzle.add(new Page.Chapter(
                        id("chapter-" + (puzzle.size() + method.size() + 1)),
                        puzzle.size() + 1,
                        String.valueOf(Path.of(file).getFileName()),
                        "",
                        rules(tests, Scenario.Rule.none()))));
        return new Page(
                kata.id(),
                kata.title(),
                String.join(" ", kata.files().judgesNames()),
                kata.isWarmUp(),
                Readme.of(kata),
                CommandText.program() + " jshell " + CommandText.name(kata),
                Status.of(
                        progress,
                        Stream.concat(puzzle.stream(), method.stream())
                                .flatMap(chapter -> chapter.rules().stream())
                                .toList()),
                progress.notRun.isPresent() ? "" : tally(),
                progress.notes,
                progress.history,
                puzzle,
                method,
                legend.entries(svg),
                source,
                svg.papers());
    }

    /** The picture for the index: the fullest frame of the last example, which is one of the judge's. */
    Optional<Frame> cover() {
        return examples.values().stream()
                .reduce((earlier, later) -> later)
                .flatMap(last -> kata.pictures().frames(last).stream()
                        .max(Comparator.comparingInt(
                                frame -> frame.figure().shapes().size())));
    }

    private String tally() {
        List<Mark> marks = results.values().stream()
                .map(Result::mark)
                .filter(mark -> mark != Mark.BROKEN)
                .toList();
        int waiting = Collections.frequency(marks, Mark.WAITING);
        return message(
                        "book.tally",
                        Collections.frequency(marks, Mark.PASSED),
                        Messages.count(marks.size(), "example"),
                        edition.whose())
                + (waiting > 0 ? " " + message("book.notTried", waiting) : "")
                + (progress.oursAreHidden ? " " + message("book.oursAreHidden") : "");
    }

    private boolean hasOwnStep(Scenario scenario) {
        return !scenario.steps().stream().map(Scenario.Step::words).allMatch(new Phrases(kata)::has);
    }

    private List<Page.Rule> rules(List<Scenario> all, Scenario.Rule heading) {
        Map<Scenario.Rule, List<Scenario>> byRule =
                all.stream().collect(Collectors.groupingBy(Scenario::rule, LinkedHashMap::new, Collectors.toList()));
        List<Page.Rule> rules = new ArrayList<>();
        byRule.forEach((rule, scenarios) -> {
            String id = id(rule.tag().isEmpty() ? rule.sentence() : rule.tag());
            rules.add(new Page.Rule(
                    id,
                    rule.sentence(),
                    rule.equals(heading) ? "" : rule.text(),
                    // The red examples come first, so that a link to their rule lands on them.
                    scenarios.stream()
                            .map(scenario -> example(scenario, id(id)))
                            .sorted(Comparator.comparing(
                                    example -> !example.result().mark().needsWork()))
                            .toList(),
                    kata.mistakes().stream()
                            .filter(mistake -> mistake.rule().equals(rule.tag()))
                            .map(Mistake::habit)
                            .toList(),
                    methods.getOrDefault(hints.method(rule.tag()).orElse("solution"), source)));
        });
        return rules;
    }

    private Page.Case example(Scenario scenario, String id) {
        Example example = examples.get(scenario);
        Result result = Objects.requireNonNull(results.get(scenario));
        String title = scenario.title().replace("\\", "\\\\").replace("\"", "\\\"");
        List<Frame> frames = example == null ? List.of() : kata.pictures().frames(example);
        return new Page.Case(
                id,
                scenario.title(),
                result,
                draw(frames),
                frames.size() > 2 && kata.pictures().framesAreSteps(requireNonNull(example)),
                draw(result.figures()),
                scenario.steps(),
                kata.hasReference() ? kata.pictures().loader() + "(example(\"" + title + "\"))" : "");
    }

    private List<Svg.Drawing> draw(List<Frame> frames) {
        frames.forEach(frame -> legend.note(frame.figure()));
        return frames.stream().map(svg::draw).toList();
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
