package workbook.suite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.solution.Fault;
import workbook.solution.JavaFile;
import workbook.solution.JavaFile.Range;
import workbook.solution.LeftOut;
import workbook.solution.Place;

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

    /** {@code target} is as {@link CaseReporter#begin} takes it. */
    static JunitRun of(Tests tests, List<Object> target) {
        if (!tests.runsJunit()) {
            return NONE;
        }
        Optional<Fault> broken = tests.build().testFault();
        if (broken.isPresent()) {
            Place place = broken.get().place().orElseGet(() -> likeliestFile(tests, ""));
            Scenario file = new Scenario(
                    Scenario.Rule.OF_JUNIT,
                    String.valueOf(place.file().getFileName()),
                    place.file().toString(),
                    place.line(),
                    List.of());
            Outcome outcome = new Outcome.Crashed(file, place.line(), Optional.empty(), broken.get());
            return new JunitRun(List.of(new Result("", outcome, Usage.NONE)), List.of(), false);
        }
        if (!tests.has(TestFiles::isTest)) {
            return NONE;
        }
        // A class with no import of JUnit may still inherit its tests.
        Object classes = tests.classesOf(file -> true).toArray(String[]::new);
        CaseLog log = CaseLog.of(tests, JunitJob.class, target, List.of(classes));
        List<Result> results = log.cases().stream()
                .map(ran -> result(tests, ran))
                .sorted(Comparator.comparing(
                                (Result result) -> result.outcome().scenario().file())
                        .thenComparingInt(result -> result.outcome().scenario().line()))
                .toList();
        List<LeftOut> notes = new ArrayList<>(log.notes());
        if (notes.isEmpty() && results.stream().noneMatch(result -> result.outcome() instanceof Outcome.Failed)) {
            tests.kept().stream()
                    .filter(file ->
                            file.stem().endsWith("Test") && results.stream().noneMatch(result -> result.isIn(file)))
                    .forEach(file -> notes.add(new LeftOut.Empty(file.file())));
        }
        return new JunitRun(results, notes, log.stopped());
    }

    private static Result result(Tests tests, CaseLog.Case ran) {
        Optional<Tests.Written> written = tests.find(ran.start().method());
        Place place = written.map(Tests.Written::place).orElseGet(() -> likeliestFile(tests, ran.remark()));
        List<Scenario.Step> lines = written.map(JunitRun::lines).orElse(List.of());
        String title = ran.start().title().isEmpty()
                ? String.valueOf(place.file().getFileName())
                : ran.start().title();
        Scenario test = new Scenario(Scenario.Rule.OF_JUNIT, title, place.file().toString(), place.line(), lines);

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
                assertedElsewhere ? "the assertion at " + stack.get(0) : "");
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

    /** For a failure that belongs to no test. JUnit's message may name the class. */
    private static Place likeliestFile(Tests tests, String message) {
        JavaFile likeliest = tests.kept().stream()
                .min(Comparator.comparing((JavaFile file) -> !TestFiles.isTest(file))
                        .thenComparing(file -> !message.contains(file.stem())))
                .orElseThrow();
        return new Place(likeliest.file(), 1, 0);
    }
}
