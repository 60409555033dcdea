package workbook.scenarios.own;

import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.StepDefinedEvent;
import io.cucumber.plugin.event.TestStepFinished;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.scenarios.Cucumber;
import workbook.scenarios.FeatureFile;
import workbook.code.sandbox.ChildJob;

/**
 * Asks Cucumber which of some steps the learner has defined, without running any. Each report is a step's words and the
 * method that defines it, or a pattern alone.
 */
final class MatchJob implements ChildJob {
    @Override
    public void run(ClassLoader classes, List<Object> arguments, Reporter parent) {
        String scenarios = Stream.of((String[]) arguments.get(1))
                .map(words -> "Scenario: one step\n* " + words + "\n")
                .collect(Collectors.joining("", "Feature: steps\n", ""));
        ConcurrentEventListener listener = events -> {
            Set<String> patterns = new HashSet<>();
            events.registerHandlerFor(StepDefinedEvent.class, event -> {
                if (patterns.add(event.getStepDefinition().getPattern())) {
                    parent.report(event.getStepDefinition().getPattern());
                }
            });
            events.registerHandlerFor(TestStepFinished.class, event -> {
                if (event.getTestStep() instanceof PickleStepTestStep step
                        && event.getResult().getStatus() != Status.UNDEFINED) {
                    parent.report(step.getStep().getText(), method(step));
                }
            });
        };
        Cucumber.runTheirs(
                List.of((String[]) arguments.get(0)),
                List.of(FeatureFile.of("steps.feature", scenarios)),
                words -> true,
                true,
                listener);
    }

    /** The class and the name of the step's method. It is empty if several match. */
    static String method(PickleStepTestStep step) {
        return Objects.toString(step.getCodeLocation(), "").replaceFirst("\\(.*", "");
    }
}
