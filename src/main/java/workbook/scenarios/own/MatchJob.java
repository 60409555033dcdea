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
import workbook.code.sandbox.ChildJob;
import workbook.scenarios.Cucumber;
import workbook.scenarios.FeatureFile;

/** Asks Cucumber which of some steps the learner has defined, without running any. */
record MatchJob(List<String> glue, List<String> steps) implements ChildJob<MatchJob.Report> {
    sealed interface Report {}

    record Defined(String pattern) implements Report {}

    record Matched(String words, String method) implements Report {}

    @Override
    public void run(ClassLoader classes, Reporter<? super Report> parent) {
        String scenarios = steps.stream()
                .map(words -> "Scenario: one step\n* " + words + "\n")
                .collect(Collectors.joining("", "Feature: steps\n", ""));
        ConcurrentEventListener listener = events -> {
            Set<String> patterns = new HashSet<>();
            events.registerHandlerFor(StepDefinedEvent.class, event -> {
                if (patterns.add(event.getStepDefinition().getPattern())) {
                    parent.report(new Defined(event.getStepDefinition().getPattern()));
                }
            });
            events.registerHandlerFor(TestStepFinished.class, event -> {
                if (event.getTestStep() instanceof PickleStepTestStep step
                        && event.getResult().getStatus() != Status.UNDEFINED) {
                    parent.report(new Matched(step.getStep().getText(), method(step)));
                }
            });
        };
        Cucumber.runTheirs(glue, List.of(FeatureFile.of("steps.feature", scenarios)), words -> true, true, listener);
    }

    /** The class and the name of the step's method. It is empty if several match. */
    static String method(PickleStepTestStep step) {
        return Objects.toString(step.getCodeLocation(), "").replaceFirst("\\(.*", "");
    }
}
