package workbook.scenarios;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.datatable.DataTable;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Tag;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import workbook.contract.BadInput;

/** The rules of a parsed feature, and the scenarios under each. */
final class Outline {
    /** Gherkin takes any line that it does not know for prose, so a missing colon would hide a whole scenario. */
    private static final Pattern STEPS_IN_PROSE = Pattern.compile("(?ms)^ *(?:Given|When) .*?^ *Then ");

    private static final Pattern STEP_IN_PROSE = Pattern.compile("(?mi)^ *(?:given|when|then|and|but) ");

    private final String name;
    private final List<String> lines;
    private final NavigableMap<Integer, Scenario.Rule> rulesByLine = new TreeMap<>();

    Outline(String name, Feature parsed) {
        this.name = name;
        this.lines = parsed.getSource().lines().toList();
        var feature = StreamSupport.stream(parsed.getParseEvents().spliterator(), false)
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
            child.getScenario().ifPresent(this::check);
            child.getRule().ifPresent(rule -> {
                add(rule.getLocation(), rule.getKeyword(), rule.getName(), rule.getTags(), rule.getDescription());
                for (RuleChild inRule : rule.getChildren()) {
                    inRule.getScenario().ifPresent(this::check);
                }
            });
        }
    }

    Scenario.Rule heading() {
        return rulesByLine.firstEntry().getValue();
    }

    Scenario scenario(Pickle pickle) {
        int line = pickle.getLocation().getLine();
        List<Scenario.Step> steps = pickle.getSteps().stream()
                .map(step -> new Scenario.Step(step.getLine(), step.getKeyword(), step.getText(), attachment(step)))
                .toList();
        return new Scenario(rulesByLine.floorEntry(line).getValue(), pickle.getName(), name, line, steps);
    }

    private void add(Location at, String keyword, String title, List<Tag> tags, String prose) {
        refuse(
                STEPS_IN_PROSE,
                at,
                prose,
                "This step belongs to no scenario. Put \"Scenario:\", with its colon, above it.");
        String tag = tags.isEmpty() ? "" : tags.get(0).getName();
        rulesByLine.put(
                at.getLine(),
                new Scenario.Rule(keyword + ": " + title, tag, prose.strip().replaceAll("\\s+", " ")));
    }

    private void check(io.cucumber.messages.types.Scenario scenario) {
        refuse(
                STEP_IN_PROSE,
                scenario.getLocation(),
                scenario.getDescription(),
                "This step would be passed over. Write Given, When, Then or And just so, with a capital.");
    }

    private void refuse(Pattern pattern, Location heading, String prose, String cause) {
        Matcher found = pattern.matcher(prose);
        if (found.find()) {
            String first = prose.substring(found.start()).lines().findFirst().orElseThrow();
            int below = lines.subList(heading.getLine(), lines.size()).indexOf(first);
            throw new BadInput(name + ":" + (heading.getLine() + below + 1) + ": " + cause);
        }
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
