package workbook.scenarios;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.datatable.DataTable;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Tag;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import workbook.text.BadInput;

/** The rules of a parsed feature, and the scenarios under each. */
final class Outline {
    private final String name;
    private final List<String> lines;
    private final io.cucumber.messages.types.Feature feature;
    private final NavigableMap<Integer, Scenario.Rule> rulesByLine = new TreeMap<>();

    Outline(String name, Feature parsed) {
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
            steps.add(new Scenario.Step(step.getLine(), step.getKeyword(), step.getText(), attachment(step), role));
        }
        return new Scenario(
                Scenario.Kind.GHERKIN, rulesByLine.floorEntry(line).getValue(), pickle.getName(), name, line, steps);
    }

    private void add(Location at, String keyword, String title, List<Tag> tags, String prose) {

        String tag = tags.isEmpty() ? "" : tags.get(0).getName();
        rulesByLine.put(
                at.getLine(),
                new Scenario.Rule(keyword, title.strip(), tag, prose.strip().replaceAll("\\s+", " ")));
    }

    private static String attachment(Step step) {
        if (step.getArgument() instanceof DocStringArgument picture) {
            return picture.getContent();
        }
        if (step.getArgument() instanceof DataTableArgument table) {
            return DataTable.create(table.cells()).toString().stripIndent().strip();
        }
        return "";
    }
}
