package workbook.scenarios;

import static workbook.text.Messages.message;

import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import java.util.function.Function;
import java.util.stream.Stream;
import workbook.text.BadInput;

/** Refuses a feature in which a scenario, a step or a table would never run. Cucumber would call the rest a pass. */
record UnrunParts(String file, LostSteps lostSteps) {

    void refuseIn(Feature feature) {
        lostSteps.refuseIn(feature.getDescription(), feature.getLocation().getLine(), false);
        boolean hasScenario = feature.getChildren().stream()
                .anyMatch(child -> child.getScenario().isPresent()
                        || child.getRule().filter(UnrunParts::hasScenario).isPresent());
        for (FeatureChild child : feature.getChildren()) {
            child.getBackground().ifPresent(background -> refuseIn(background, hasScenario));
            child.getScenario().ifPresent(this::refuseIn);
            child.getRule().ifPresent(this::refuseIn);
        }
    }

    private void refuseIn(Rule rule) {
        lostSteps.refuseIn(rule.getDescription(), rule.getLocation().getLine(), false);
        for (RuleChild child : rule.getChildren()) {
            child.getBackground().ifPresent(background -> refuseIn(background, hasScenario(rule)));
            child.getScenario().ifPresent(this::refuseIn);
        }
    }

    private void refuseIn(Background background, boolean hasScenario) {
        lostSteps.refuseIn(background.getDescription(), background.getLocation().getLine(), true);
        if (!hasScenario && !background.getSteps().isEmpty()) {
            throw at(background.getLocation(), message("scenarios.backgroundWithoutScenario"));
        }
    }

    private void refuseIn(Scenario scenario) {
        lostSteps.refuseIn(scenario.getDescription(), scenario.getLocation().getLine(), true);
        if (scenario.getExamples().isEmpty() && lostSteps.isOutline(scenario.getKeyword()) && uses(scenario, "<")) {
            throw at(scenario.getLocation(), message("scenarios.outlineWithoutExamples"));
        }
        for (Examples examples : scenario.getExamples()) {
            lostSteps.refuseIn(examples.getDescription(), examples.getLocation().getLine(), false);
            if (examples.getTableHeader().isEmpty()) {
                throw at(examples.getLocation(), message("scenarios.examplesWithoutTable"));
            }
            var header = examples.getTableHeader().get();
            if (examples.getTableBody().isEmpty()) {
                throw at(header.getLocation(), message("scenarios.tableWithoutRows"));
            }
            if (header.getCells().stream().noneMatch(column -> uses(scenario, "<" + column.getValue() + ">"))) {
                throw at(header.getLocation(), message("scenarios.unusedTable"));
            }
        }
    }

    private static boolean uses(Scenario scenario, String placeholder) {
        return scenario.getSteps().stream()
                .anyMatch(step -> Stream.of(
                                Stream.of(step.getText()),
                                step.getDocString().stream().map(picture -> picture.getContent()),
                                step.getDataTable().stream()
                                        .flatMap(table -> table.getRows().stream())
                                        .flatMap(row -> row.getCells().stream())
                                        .map(cell -> cell.getValue()))
                        .flatMap(Function.identity())
                        .anyMatch(text -> text.contains(placeholder)));
    }

    private static boolean hasScenario(Rule rule) {
        return rule.getChildren().stream().anyMatch(child -> child.getScenario().isPresent());
    }

    private BadInput at(Location place, String cause) {
        return new BadInput(file + ":" + place.getLine() + ": " + cause);
    }
}
