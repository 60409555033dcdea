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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.MethodTooLargeException;
import workbook.kata.Kata;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.sandbox.ProbedSolution;
import workbook.code.source.Source;
import workbook.code.sandbox.Submission;
import workbook.code.Verdict;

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
    private Object[] end = {StepSender.END, 0L, false, -1};

    private TraceRecorder(List<Site> sites) {
        this.sites = sites;
    }

    /** It is empty if no step was seen. That is so when a method is too long to take the probes. {@code fault} is how the call ended without them. */
    public static Optional<Trace> record(
            Submission file, Kata<?> kata, Method method, Object[] arguments, Optional<Fault> fault) {
        TraceProbes probes = new TraceProbes(
                file.sources(),
                Stream.of(kata.methods().getMethods())
                        .filter(other -> !other.equals(kata.solution()))
                        .map(other -> String.join("", ProbedSolution.pack(other)))
                        .collect(Collectors.toSet()));
        Object[] packed;
        try {
            packed = ProbedSolution.pack(file, probes::addTo);
        } catch (MethodTooLargeException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
        List<Site> sites = probes.sites();
        Duration patience =
                fault.filter(known -> known.verdict() == Verdict.TIMEOUT).isPresent()
                        ? PATIENCE_WITH_A_TIME_OUT
                        : PATIENCE;
        TraceRecorder recorder = new TraceRecorder(sites);
        file.runJob(
                TraceJob.class,
                List.of(
                        packed,
                        ProbedSolution.pack(method),
                        arguments,
                        sites.stream()
                                .map(site -> site.locals().toArray(String[]::new))
                                .toArray(String[][]::new),
                        sites.stream().mapToInt(Site::loopEnd).toArray(),
                        probes.kataEntries(),
                        patience.toMillis()),
                patience.multipliedBy(2).plusSeconds(1),
                recorder::read);
        fault.filter(known -> !known.exception().equals(Optional.of("StackOverflowError")))
                .flatMap(Fault::place)
                .ifPresent(place -> recorder.moveThrowTo(place, file.sources()));
        return recorder.steps.isEmpty() ? Optional.empty() : Optional.of(recorder.trace(file.sources()));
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
                Math.max(steps.size(), (long) end[1]),
                (boolean) end[2],
                Optional.of((int) end[3]).filter(id -> id >= 0).map(sites::get),
                new String(printed.toByteArray(), 0, kept, UTF_8),
                printed.size() > kept);
    }

    private void read(Object[] report) {
        switch ((String) report[0]) {
            case StepSender.PRINTED -> printed.writeBytes((byte[]) report[1]);
            case StepSender.END -> end = report;
            default -> steps.add(step(report));
        }
    }

    private Step step(Object[] report) {
        String[] names = (String[]) report[4];
        Object[] changes = (Object[]) report[5];
        Map<String, Value> variables = new LinkedHashMap<>();
        for (int i = 0; i < names.length; i++) {
            if (changes[i] != null) {
                lastValues.put(names[i], new Value(changes[i]));
            }
            variables.put(names[i], requireNonNull(lastValues.get(names[i])));
        }
        String text = printed.size() == printedInSteps
                ? ""
                : new String(printed.toByteArray(), printedInSteps, printed.size() - printedInSteps, UTF_8);
        printedInSteps = printed.size();
        return new Step(
                Step.Kind.valueOf((String) report[0]),
                sites.get((int) report[1]),
                (int) report[2],
                (long) report[3],
                variables,
                Optional.ofNullable(report[6]).map(Value::new),
                (long) report[7],
                IntStream.of((int[]) report[8]).mapToObj(sites::get).toList(),
                text,
                report[9] instanceof Object[] call && call[2] instanceof Object[] after
                        ? Optional.of(new Step.ExactCall((Object[]) call[0], call[1], after))
                        : Optional.empty());
    }
}
