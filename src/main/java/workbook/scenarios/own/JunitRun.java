package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Range;
import workbook.code.source.LeftOut;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;

/**
 * One run of the learner's JUnit tests. Each test is described as a {@link Scenario} whose steps are its lines.
 *
 * @param results in the order of the files and their lines
 * @param stopped whether a test ended the run, so that others may not have started
 */
record JunitRun(List<Result> results, List<LeftOut> notes, boolean stopped) {
    static final JunitRun NONE = new JunitRun(List.of(), List.of(), false);

    /** {@code id} is the same in every run of the same test. */
    record Result(String id, Outcome outcome, Usage usage) {
        /** A class may inherit its tests, and then only their ids name it. */
        boolean isIn(JavaFile file) {
            return outcome.scenario().file().equals(file.file().toString()) || id.contains(file.stem() + "]");
        }
    }

    /** Without a {@code standIn}, they run on the learner's own code. */
    static JunitRun of(Tests tests, @Nullable StandInCode standIn) {
        return tests.runsJunit() ? of(tests, standIn, true) : NONE;
    }

    /** Unless it is to {@code execute} the tests, its results are only for those that would not run. */
    static JunitRun of(Tests tests, @Nullable StandInCode standIn, boolean execute) {
        Optional<Fault> broken = tests.build().testFault();
        if (broken.isPresent()) {
            Place place = broken.get().place().orElseGet(() -> likeliestPlace(tests, "", ""));
            Scenario file = UnrunFiles.asTest(place);
            Outcome outcome = new Outcome.Crashed(file, place.line(), Optional.empty(), broken.get());
            return new JunitRun(List.of(new Result("", outcome, Usage.NONE)), List.of(), false);
        }
        // A class with no import of JUnit may still inherit its tests.
        List<String> classes = tests.classesOf(file -> true);
        Optional<CaseLog> log = tests.has(TestFiles::isTest)
                ? Optional.of(
                        CaseLog.of(tests, new JunitJob(standIn, tests.stepsForATest(), classes, List.of(), execute)))
                : Optional.empty();
        List<Result> ran = log.map(CaseLog::cases).orElse(List.of()).stream()
                .map(each -> result(tests, each))
                .toList();
        // After a failure of a whole class, or a stop, the tests that are missing say nothing.
        boolean complete = execute
                && ran.stream()
                        .noneMatch(result -> result.outcome() instanceof Outcome.Failed
                                || result.outcome() instanceof Outcome.Invalid);
        Stream<Result> idle = new IdleChecks(tests.kept())
                .outcomes(file -> !complete || ran.stream().anyMatch(result -> result.isIn(file))).stream()
                        .map(outcome -> new Result(outcome.scenario().place(), outcome, Usage.NONE));
        List<Result> results = Stream.concat(ran.stream(), idle)
                .sorted(Comparator.comparing(
                                (Result result) -> result.outcome().scenario().file())
                        .thenComparingInt(result -> result.outcome().scenario().line()))
                .toList();
        return new JunitRun(
                results,
                log.map(CaseLog::notes).orElse(List.of()),
                log.filter(CaseLog::stopped).isPresent());
    }

    private static Result result(Tests tests, CaseLog.Case ran) {
        Optional<Tests.Written> written = tests.find(ran.start().method());
        Place place = written.map(Tests.Written::place)
                .orElseGet(() -> likeliestPlace(
                        tests,
                        ran.remark() + " " + ran.start().method(),
                        ran.start().title()));
        List<Scenario.Step> lines = written.map(JunitRun::lines).orElse(List.of());
        String title = ran.start().title().isEmpty()
                ? String.valueOf(place.file().getFileName())
                : ran.start().title();
        Scenario test = new Scenario(
                Scenario.Kind.JUNIT, Scenario.Rule.none(), title, place.file().toString(), place.line(), lines);

        List<Place> stack = ran.fault().map(Fault::stack).orElse(List.of());
        Optional<Place> inTest = stack.stream()
                .filter(frame -> frame.file().equals(place.file())
                        && lines.stream().anyMatch(line -> line.line() == frame.line()))
                .findFirst();
        boolean assertedElsewhere =
                ran.mismatch().isPresent() && !stack.isEmpty() && !inTest.equals(Optional.of(stack.get(0)));
        Outcome outcome = ran.outcome(
                test,
                inTest.map(Place::line).orElse(place.line()),
                assertedElsewhere ? message("scenarios.assertionAt", stack.get(0)) : "");
        return new Result(ran.start().id(), outcome, ran.usage());
    }

    /** The lines inside a method's braces, without the indent that they share. */
    private static List<Scenario.Step> lines(Tests.Written method) {
        Range body = method.member().body();
        if (body.isEmpty()) {
            return List.of();
        }
        int first = method.file().source().lineAt(body.start());
        List<String> lines = method.file()
                .text(new Range(body.start() + 1, body.end() - 1))
                .stripTrailing()
                .stripIndent()
                .lines()
                .toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .mapToObj(i -> new Scenario.Step(first + i, "", lines.get(i), ""))
                .toList();
    }

    /** For a failure that belongs to no member of a file. The message may name the class, and the title a method. */
    private static Place likeliestPlace(Tests tests, String message, String title) {
        JavaFile likeliest = tests.kept().stream()
                .min(Comparator.comparing((JavaFile file) -> !TestFiles.isTest(file))
                        .thenComparing(file -> !message.contains(file.stem())))
                .orElseThrow();
        return likeliest.source().placeAt(likeliest.source().text().indexOf("void " + title + "("));
    }
}
