package workbook.scenarios;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Tag;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import workbook.text.BadInput;
import workbook.text.Keyword;
import workbook.text.Prose;
import workbook.text.Translations;

/** The rules of a parsed feature, and the scenarios under each. */
final class Outline {
    private final String name;
    private final Optional<StepTranslator> translator;
    private final Translations translations;
    private final List<String> lines;
    private final io.cucumber.messages.types.Feature feature;
    private final NavigableMap<Integer, Scenario.Rule> rulesByLine = new TreeMap<>();

    /** With a {@code translator}, the rules and scenarios are told in the learner's language. They still run as written. */
    Outline(String name, Feature parsed, Optional<StepTranslator> translator) {
        this.translator = translator;
        this.translations = translator.map(by -> by.kata().translations()).orElse(Translations.NONE);
        this.name = name;
        this.lines = parsed.getSource().lines().toList();
        this.feature = StreamSupport.stream(parsed.getParseEvents().spliterator(), false)
                .flatMap(event -> ((Envelope) event).getGherkinDocument().stream())
                .flatMap(document -> document.getFeature().stream())
                .findFirst()
                .orElseThrow();
        add(
                feature.getLocation(),
                feature.getKeyword(),
                feature.getName(),
                feature.getTags(),
                feature.getDescription());
        for (FeatureChild child : feature.getChildren()) {
            child.getRule()
                    .ifPresent(rule -> add(
                            rule.getLocation(),
                            rule.getKeyword(),
                            rule.getName(),
                            rule.getTags(),
                            rule.getDescription()));
        }
    }

    /** Throws {@link BadInput} for the first scenario, step or table that would not run. */
    void requireAllToRun(Predicate<String> isPhrase) {
        new UnrunParts(name, new LostSteps(name, lines, feature.getLanguage(), isPhrase)).refuseIn(feature);
    }

    /** The rules, by the line on which each starts. The first is the feature itself. */
    NavigableMap<Integer, Scenario.Rule> rulesByLine() {
        return rulesByLine;
    }

    Scenario.Rule heading() {
        return rulesByLine.firstEntry().getValue();
    }

    Scenario scenario(Pickle pickle) {
        int line = pickle.getLocation().getLine();
        List<Scenario.Step> steps = new ArrayList<>();
        Scenario.Role role = Scenario.Role.UNSAID;
        for (Step step : pickle.getSteps()) {
            role = switch (step.getType()) {
                case GIVEN -> Scenario.Role.GIVEN;
                case WHEN -> Scenario.Role.WHEN;
                case THEN -> Scenario.Role.THEN;
                case AND, BUT -> role;
                case OTHER -> Scenario.Role.UNSAID;
            };
            steps.add(new Scenario.Step(
                    step.getLine(),
                    keyword(step.getKeyword()),
                    translator.map(by -> by.words(step.getText())).orElse(step.getText()),
                    attachment(step),
                    role));
        }
        return new Scenario(
                Scenario.Kind.GHERKIN,
                rulesByLine.floorEntry(line).getValue(),
                translations.ofFilled(pickle.getName()),
                name,
                line,
                steps);
    }

    private void add(Location at, String keyword, String title, List<Tag> tags, String prose) {

        String tag = tags.isEmpty() ? "" : tags.get(0).getName();
        rulesByLine.put(
                at.getLine(),
                new Scenario.Rule(
                        keyword(keyword),
                        translations.of(title.strip()),
                        tag,
                        translations.of(prose.strip().replaceAll("\\s+", " "))));
    }

    private String keyword(String written) {
        return translator.isPresent() ? Keyword.translated(written) : written;
    }

    private String attachment(Step step) {
        if (step.getArgument() instanceof DocStringArgument picture) {
            return picture.getContent();
        }
        if (step.getArgument() instanceof DataTableArgument table) {
            return Prose.table(table.cells().stream()
                    .map(row -> row.stream().map(translations::ofFilled).toList())
                    .toList());
        }
        return "";
    }
}
