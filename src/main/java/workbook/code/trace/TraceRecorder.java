package workbook.code.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.objectweb.asm.MethodTooLargeException;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Reason;
import workbook.code.Verdict;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Program;
import workbook.code.sandbox.Sandbox;
import workbook.code.sandbox.Signature;
import workbook.code.sandbox.Submission;
import workbook.code.source.Source;

/** Has the child JVM make one call with probes in the code, and collects what they report. */
public final class TraceRecorder {
    /** The check has seen that such a run does not end, so there is no need to wait for it. */
    private static final Duration PATIENCE_WITH_A_TIME_OUT = Duration.ofMillis(400);

    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final List<Site> sites;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Value> lastValues = new HashMap<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private int printedInSteps;
    private TraceJob.End end = new TraceJob.End(0, false, -1);

    private TraceRecorder(List<Site> sites) {
        this.sites = sites;
    }

    /** It is empty if no step was seen. That is so when a method is too long to take the probes. {@code fault} is how the call ended without them. */
    public static Optional<Trace> record(
            Submission file, Class<?> methods, Method method, Object[] arguments, Optional<Fault> fault) {
        return record(
                file.program().classes(),
                file.sources(),
                List.of(methods.getMethods()),
                fault,
                probed -> new TraceJob.OneCall(probed, Signature.of(method), List.of(arguments)),
                (job, probed, limit, reports) -> file.run(job, limit, reports));
    }

    /** As the other, for a job that runs one test. Of {@code all} its classes, only those of the {@code code} are traced. */
    public static Optional<Trace> record(
            Sandbox sandbox,
            Classes all,
            Classes code,
            List<Source> sources,
            List<Method> kataMethods,
            ChildJob<?> test,
            Optional<Fault> fault) {
        return record(
                code,
                sources,
                kataMethods,
                fault,
                probed -> new TraceJob.Test(
                        test,
                        List.copyOf(code.bytes().keySet()),
                        fault.flatMap(Fault::exception).orElse("")),
                (job, probed, limit, reports) ->
                        sandbox.run(job, new Program(all.with(probed), sources), limit, reports));
    }

    private interface Runner {
        void run(TraceJob job, Classes probed, Duration limit, BiConsumer<TraceJob.Report, String> reports);
    }

    private static Optional<Trace> record(
            Classes code,
            List<Source> sources,
            List<Method> kataMethods,
            Optional<Fault> fault,
            Function<Classes, TraceJob.Subject> subject,
            Runner runner) {
        TraceProbes probes = new TraceProbes(
                sources,
                kataMethods.stream()
                        .filter(method -> !method.getName().equals("solution"))
                        .map(method -> method.getName() + Signature.of(method).descriptor())
                        .collect(Collectors.toSet()));
        Classes probed;
        try {
            probed = code.probed(probes::addTo);
        } catch (MethodTooLargeException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
        Duration patience =
                fault.filter(known -> known.verdict() == Verdict.TIMEOUT).isPresent()
                        ? PATIENCE_WITH_A_TIME_OUT
                        : PATIENCE;
        TraceRecorder recorder = new TraceRecorder(probes.sites());
        TraceJob job = new TraceJob(subject.apply(probed), probes.sites(), probes.kataEntries(), patience.toMillis());
        runner.run(job, probed, patience.multipliedBy(2).plusSeconds(1), (report, text) -> recorder.read(report));
        fault.filter(known -> known.reason() != Reason.RECURSED_TOO_DEEP)
                .flatMap(Fault::place)
                .ifPresent(place -> recorder.moveThrowTo(place, sources));
        return recorder.steps.isEmpty() ? Optional.empty() : Optional.of(recorder.trace(sources));
    }

    /** A {@code finally} block runs after the line that threw. That line's variables are then no longer known. */
    private void moveThrowTo(Place place, List<Source> sources) {
        Predicate<Site> isThere = site ->
                site.line() == place.line() && sources.get(site.file()).file().equals(place.file());
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last != null && last.kind() == Step.Kind.THROW && !isThere.test(last.site())) {
            sites.stream()
                    .filter(isThere)
                    .findFirst()
                    .ifPresent(site -> steps.set(steps.size() - 1, last.movedTo(site)));
        }
    }

    private Trace trace(List<Source> sources) {
        int kept = Math.min(printed.size(), Trace.MOST_BYTES_PRINTED);
        return new Trace(
                sources,
                sites,
                steps,
                Math.max(steps.size(), end.stepsRun()),
                end.cut(),
                Optional.of(end.endlessLoop()).filter(id -> id >= 0).map(sites::get),
                new String(printed.toByteArray(), 0, kept, UTF_8),
                printed.size() > kept);
    }

    private void read(TraceJob.Report report) {
        if (report instanceof TraceJob.Reached reached) {
            steps.add(step(reached));
        } else if (report instanceof TraceJob.Printed text) {
            printed.writeBytes(text.bytes());
        } else {
            end = (TraceJob.End) report;
        }
    }

    private Step step(TraceJob.Reached report) {
        Map<String, Value> variables = new LinkedHashMap<>();
        report.variables().forEach((name, change) -> {
            if (change != null) {
                lastValues.put(name, new Value(change));
            }
            variables.put(name, requireNonNull(lastValues.get(name)));
        });
        String text = printed.size() == printedInSteps
                ? ""
                : new String(printed.toByteArray(), printedInSteps, printed.size() - printedInSteps, UTF_8);
        printedInSteps = printed.size();
        return new Step(
                report.kind(),
                sites.get(report.site()),
                report.depth(),
                report.turn(),
                variables,
                Optional.ofNullable(report.result()).map(Value::new),
                report.leftOut(),
                report.leftOutSites().stream().map(sites::get).toList(),
                text,
                Optional.ofNullable(report.exact()));
    }
}
