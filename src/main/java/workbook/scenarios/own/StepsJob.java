package workbook.scenarios.own;

import io.cucumber.core.exception.CucumberException;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Result;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.TestCaseFinished;
import io.cucumber.plugin.event.TestCaseStarted;
import io.cucumber.plugin.event.TestStepFinished;
import io.cucumber.plugin.event.TestStepStarted;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;
import workbook.scenarios.Cucumber;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.CaseEvent.Ending;

/** Runs scenarios through Cucumber with the learner's step definitions alone. The steps that are ours are left out. */
record StepsJob(
        @Nullable StandInCode standIn,
        long stepsForATest,
        List<String> glue,
        List<StepsJob.Text> features,
        List<String> places,
        List<String> theirSteps)
        implements ChildJob<CaseEvent> {
    /** The features of the last run, since most saves change only Java. */
    private static Map<Text, FeatureFile> parsed = Map.of();

    record Text(String name, String text) {}

    StepsJob(
            @Nullable StandInCode standIn,
            long stepsForATest,
            List<String> glue,
            List<FeatureFile> files,
            Set<String> theirSteps) {
        this(
                standIn,
                stepsForATest,
                glue,
                files.stream().map(file -> new Text(file.name(), file.text())).toList(),
                FeatureFile.scenarios(files).stream().map(Scenario::place).toList(),
                List.copyOf(theirSteps));
    }

    @Override
    public void run(ClassLoader classes, Reporter<? super CaseEvent> parent) {
        Map<Text, FeatureFile> now = new LinkedHashMap<>();
        features.forEach(file ->
                now.put(file, parsed.containsKey(file) ? parsed.get(file) : FeatureFile.of(file.name(), file.text())));
        parsed = now;
        List<FeatureFile> files =
                FeatureFile.keeping(List.copyOf(now.values()), scenario -> places.contains(scenario.place()));
        Listener listener = new Listener(
                CaseReporter.begin(standIn, stepsForATest, parent),
                FeatureFile.scenarios(files).iterator());
        Cucumber.runTheirs(glue, files, theirSteps::contains, false, listener);
    }

    private static final class Listener implements ConcurrentEventListener {
        private final CaseReporter reporter;
        private final Iterator<Scenario> scenarios;
        private String place = "";
        private boolean stopped;

        Listener(CaseReporter reporter, Iterator<Scenario> scenarios) {
            this.reporter = reporter;
            this.scenarios = scenarios;
        }

        @Override
        public void setEventPublisher(EventPublisher events) {
            events.registerHandlerFor(TestCaseStarted.class, event -> {
                Scenario scenario = scenarios.next();
                place = scenario.place();
                stopped = false;
                reporter.started(place, "", "", scenario.line());
            });
            events.registerHandlerFor(TestStepStarted.class, event -> {
                if (!stopped && event.getTestStep() instanceof PickleStepTestStep step) {
                    reporter.started(
                            place, "", MatchJob.method(step), step.getStep().getLine());
                }
            });
            events.registerHandlerFor(
                    TestStepFinished.class,
                    event -> stopped |= event.getResult().getStatus() != Status.PASSED);
            events.registerHandlerFor(TestCaseFinished.class, event -> end(event.getResult()));
        }

        /** It has the value that a table or a parameter type could not convert. */
        private static Throwable rootCause(Throwable error) {
            return error.getCause() == null ? error : rootCause(error.getCause());
        }

        private void end(Result result) {
            Throwable error = result.getError();
            if (result.getStatus() == Status.PASSED) {
                reporter.ended(Ending.PASSED, "");
            } else if (result.getStatus() == Status.SKIPPED) {
                reporter.ended(Ending.SKIPPED, "");
            } else if (result.getStatus() == Status.PENDING) {
                reporter.ended(Ending.INVALID, "");
            } else if (result.getStatus() == Status.FAILED && error != null && !(error instanceof CucumberException)) {
                reporter.failed(error);
            } else {
                reporter.ended(
                        Ending.INVALID,
                        error == null
                                ? result.getStatus().name()
                                : error.getMessage()
                                        + (error.getCause() == null
                                                ? ""
                                                : "\n" + rootCause(error).getMessage()));
            }
        }
    }
}
