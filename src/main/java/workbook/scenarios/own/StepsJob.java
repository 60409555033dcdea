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
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import workbook.scenarios.Cucumber;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Scenario;
import workbook.code.sandbox.ChildJob;
import workbook.scenarios.own.CaseReporter.Report;

/** Runs scenarios through Cucumber with the learner's step definitions alone. The steps that are ours are left out. */
final class StepsJob implements ChildJob {
    /** The features of the last run, since most saves change only Java. */
    private static Map<List<String>, FeatureFile> parsed = Map.of();

    /** The arguments after those of {@link CaseReporter#begin}. */
    static List<Object> arguments(List<String> glue, List<FeatureFile> files, Set<String> theirSteps) {
        return List.of(
                glue.toArray(String[]::new),
                files.stream()
                        .map(file -> new String[] {file.name(), file.text()})
                        .toArray(String[][]::new),
                FeatureFile.scenarios(files).stream().map(Scenario::place).toArray(String[]::new),
                theirSteps.toArray(String[]::new));
    }

    @Override
    public void run(ClassLoader classes, List<Object> arguments, Reporter parent) throws ReflectiveOperationException {
        Set<String> places = new HashSet<>(List.of((String[]) arguments.get(4)));
        List<FeatureFile> files = FeatureFile.keeping(
                parse((String[][]) arguments.get(3)), scenario -> places.contains(scenario.place()));
        Listener listener = new Listener(
                CaseReporter.begin(arguments, parent),
                FeatureFile.scenarios(files).iterator());
        Cucumber.runTheirs(
                List.of((String[]) arguments.get(2)),
                files,
                Set.of((String[]) arguments.get(5))::contains,
                false,
                listener);
    }

    private static List<FeatureFile> parse(String[][] namesAndTexts) {
        Map<List<String>, FeatureFile> now = new LinkedHashMap<>();
        for (String[] file : namesAndTexts) {
            now.put(
                    List.of(file),
                    parsed.containsKey(List.of(file)) ? parsed.get(List.of(file)) : FeatureFile.of(file[0], file[1]));
        }
        parsed = now;
        return List.copyOf(now.values());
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
                reporter.ended(place, Report.PASSED, "");
            } else if (result.getStatus() == Status.SKIPPED) {
                reporter.ended(place, Report.SKIPPED, "");
            } else if (result.getStatus() == Status.PENDING) {
                reporter.ended(place, Report.INVALID, "");
            } else if (result.getStatus() == Status.FAILED && error != null && !(error instanceof CucumberException)) {
                reporter.failed(place, error);
            } else {
                reporter.ended(
                        place,
                        Report.INVALID,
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
