package workbook.scenarios;

import static workbook.text.Messages.message;

import io.cucumber.core.exception.CucumberException;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Result;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.Step;
import io.cucumber.plugin.event.TestCaseFinished;
import io.cucumber.plugin.event.TestStep;
import io.cucumber.plugin.event.TestStepFinished;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.Call;
import workbook.code.sandbox.NotCalled;
import workbook.code.sandbox.Solver;
import workbook.kata.Kata;
import workbook.picture.Mismatch;
import workbook.text.BadInput;

/** Listens to Cucumber, and tells whose fault each stopped scenario is: the solver's, its own, or ours. */
final class Recorder implements ConcurrentEventListener {
    private final Kata kata;
    private final Solver solver;
    private final OwnPhrases theirs;
    private final List<Optional<Stop>> stops = new ArrayList<>();
    private final List<Boolean> endsInCheck = new ArrayList<>();
    private final Set<String> checks;
    private @Nullable Stop stop;

    /** The first step of a scenario that did not pass. */
    private record Stop(Step step, Result result, Optional<Call> call) {
        int line() {
            return step.getLine();
        }

        /** The line before the first row of the step's picture or table. */
        int lineAboveRows() {
            if (step.getArgument() instanceof DocStringArgument picture) {
                return picture.getLine();
            }
            return step.getArgument() instanceof DataTableArgument table ? table.getLine() - 1 : line();
        }
    }

    Recorder(Kata kata, Solver solver, OwnPhrases theirs) {
        this.theirs = theirs;
        this.kata = kata;
        this.solver = solver;
        this.checks = new Phrases(kata).checks();
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
        events.registerHandlerFor(TestStepFinished.class, event -> {
            if (stop == null
                    && event.getResult().getStatus() != Status.PASSED
                    && event.getTestStep() instanceof PickleStepTestStep step) {
                stop = new Stop(step.getStep(), event.getResult(), solver.takeLastCall());
            }
        });
        events.registerHandlerFor(TestCaseFinished.class, event -> {
            List<TestStep> steps = event.getTestCase().getTestSteps();
            endsInCheck.add(!steps.isEmpty()
                    && steps.get(steps.size() - 1) instanceof PickleStepTestStep last
                    && checks.contains(last.getPattern()));
            stops.add(Optional.ofNullable(stop));
            stop = null;
            solver.takeLastCall();
        });
    }

    /** {@code scenarios} are in the order in which they ran. */
    List<Outcome> outcomes(List<Scenario> scenarios) {
        return IntStream.range(0, scenarios.size())
                .mapToObj(i -> outcome(scenarios.get(i), stops.get(i), endsInCheck(scenarios.get(i), i)))
                .toList();
    }

    private boolean endsInCheck(Scenario scenario, int index) {
        return theirs.endIn(scenario) ? theirs.checkTheEndOf(scenario) : endsInCheck.get(index);
    }

    private Outcome outcome(Scenario scenario, Optional<Stop> stopped, boolean checked) {
        if (stopped.isEmpty() && !checked) {
            return Outcome.invalid(
                    scenario,
                    scenario.line(),
                    theirs.endIn(scenario)
                            ? message("scenarios.lastStepHasNoAssertion")
                            : message("scenarios.lastStepIsNoCheck"));
        }
        if (stopped.isEmpty()) {
            return new Outcome.Passed(scenario);
        }
        Stop at = stopped.get();
        Throwable error = at.result().getError();
        if (error instanceof Mismatch mismatch) {
            return new Outcome.Wrong(scenario, at.line(), at.call(), mismatch);
        }
        if (error instanceof Fault fault) {
            return new Outcome.Crashed(scenario, at.line(), at.call(), fault);
        }
        if (error instanceof NotCalled notCalled) {
            return notCalled
                    .missingMethod()
                    .<Outcome>map(method -> new Outcome.Skipped(scenario, method))
                    .orElse(new Outcome.NotRun(scenario));
        }
        return invalid(scenario, at);
    }

    private String howToDefineStep(Scenario scenario) {
        if (kata.calledAs().isEmpty()) {
            return "\n" + message("scenarios.onlyPlainStepsInExample");
        }
        return kata.hasReference() && kata.files().features().contains(scenario.file())
                ? "\n" + message("scenarios.defineInStepsFile", kata.files().name("Steps.java"))
                : "\n" + message("scenarios.defineYourself", kata.calledAs());
    }

    private Outcome invalid(Scenario scenario, Stop at) {
        Throwable error = at.result().getError();
        String compare = kata.calledAs().isEmpty() || !kata.hasReference()
                ? ""
                : "\n" + message("scenarios.pointToPhrases", kata.calledAs());
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof BadInput bad) {
                return Outcome.invalid(
                        scenario,
                        bad.row() == 0 ? at.line() : at.lineAboveRows() + bad.row(),
                        bad.getMessage()
                                + (theirs.usedBy(scenario) ? "\n" + message("scenarios.stepsShareNoState") : ""));
            }
        }
        if (at.result().getStatus() == Status.UNDEFINED) {
            String words = at.step().getText();
            if (words.matches(".*\\d,\\d{3}\\b.*")) {
                return Outcome.invalid(scenario, at.line(), message("scenarios.commaInNumber"));
            }
            return Outcome.invalid(
                    scenario,
                    at.line(),
                    message("scenarios.undefinedStep") + "\n  " + words
                            + new Phrases(kata)
                                    .nearest(words, theirs.patterns())
                                    .map(nearest -> "\n" + message("scenarios.nearestStep") + "\n  " + nearest)
                                    .orElse("")
                            + compare + howToDefineStep(scenario));
        }
        if (at.result().getStatus() == Status.AMBIGUOUS) {
            return Outcome.invalid(scenario, at.line(), message("scenarios.ambiguousStep"));
        }
        if (error instanceof CucumberException) {
            return Outcome.invalid(scenario, at.line(), message("scenarios.argumentsDoNotFit") + compare);
        }
        throw new IllegalStateException("A step broke at " + scenario.file() + ":" + at.line(), error);
    }
}
