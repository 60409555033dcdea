package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.source.JavaFile;
import workbook.code.source.LeftOut;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.OwnPhrases;
import workbook.scenarios.Phrases;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.CaseEvent.Ending;

/**
 * Runs scenarios in which some steps are the learner's own.
 *
 * <p>Their steps and ours share no state. So such a scenario runs in two halves: ours here, and theirs in the child.
 * The step that fails first decides.
 */
final class OwnSteps {
    private final Tests tests;
    private final List<FeatureFile> files;
    private final Phrases ours;
    private final StepMatches matches;
    private final Set<String> theirs = new TreeSet<>();
    private final OwnPhrases phrases;

    /** Throws {@link BadInput} if Cucumber refuses the definitions. */
    OwnSteps(Tests tests, List<FeatureFile> files) {
        this.tests = tests;
        this.files = files;
        this.ours = new Phrases(tests.kata());
        this.matches = tests.build().matches;
        List<String> words = files.stream()
                .filter(file -> !file.isOurs())
                .flatMap(file -> file.scenarios().stream())
                .flatMap(scenario -> scenario.steps().stream())
                .map(Scenario.Step::words)
                .distinct()
                .toList();
        if (tests.has(TestFiles::isGlue)) {
            matches.learn(tests, words.stream());
            words.stream().filter(step -> matches.methodOf(step).isPresent()).forEach(theirs::add);
        } else if (whyNoGlue().isPresent()) {
            // They may be defined in the file that does not compile.
            words.stream().filter(step -> !ours.has(step)).forEach(theirs::add);
        }
        this.phrases = new OwnPhrases(
                theirs,
                matches.patterns(),
                definedBy(method -> OwnPhrases.namesAnAction(method.names())),
                definedBy(this::checksNothing));
    }

    private Set<String> definedBy(Predicate<JavaFile.Member> kind) {
        return theirs.stream()
                .filter(step ->
                        written(step).map(Tests.Written::member).filter(kind).isPresent())
                .collect(Collectors.toSet());
    }

    /** Any other call may go to a helper with assertions. */
    private boolean checksNothing(JavaFile.Member definition) {
        return !ProbeCalls.asserts(definition)
                && definition.calls().stream().allMatch(call -> call.name().matches("print(ln|f)?|solution"));
    }

    OwnPhrases phrases() {
        return phrases;
    }

    boolean usedBy(Scenario scenario) {
        return phrases.usedBy(scenario);
    }

    /** The definitions that clash with a phrase of ours. */
    List<LeftOut> clashes() {
        return matches.ourExamples().stream()
                .filter(words -> matches.methodOf(words).isPresent() && ours.clashWith(words))
                .<LeftOut>map(words -> new LeftOut.Clash(definition(words), words))
                .toList();
    }

    /** Their half of each scenario that has one, by its place. */
    Map<String, CaseLog.Case> runTheirs(Tests on, @Nullable StandInCode standIn) {
        Predicate<Scenario> isToRun =
                scenario -> usedBy(scenario) && clash(scenario).isEmpty();
        List<FeatureFile> chosen = FeatureFile.keeping(files, isToRun).stream()
                .filter(file -> !file.scenarios().isEmpty())
                .toList();
        Map<String, CaseLog.Case> halves = new HashMap<>();
        if (!chosen.isEmpty() && tests.has(TestFiles::isGlue)) {
            String first = chosen.get(0).scenarios().get(0).place();
            CaseLog.of(on, new StepsJob(standIn, on.stepsForATest(), on.glue(), chosen, theirs))
                    .cases()
                    .forEach(half -> halves.put(
                            half.start().id().isEmpty() ? first : half.start().id(), half));
        }
        return halves;
    }

    /** Runs their half of each scenario, and then their JUnit tests. */
    List<JunitRun.Result> runAlone(Tests on, @Nullable StandInCode standIn) {
        Map<String, CaseLog.Case> halves = runTheirs(on, standIn);
        Stream<JunitRun.Result> scenarios = FeatureFile.scenarios(files).stream()
                .flatMap(scenario -> Stream.ofNullable(halves.get(scenario.place()))
                        .map(half -> new JunitRun.Result(scenario.place(), outcome(scenario, half), half.usage())));
        return Stream.concat(scenarios, JunitRun.of(on, standIn).results().stream())
                .toList();
    }

    /** The outcomes of the whole scenarios, from the two halves. */
    List<Outcome> join(List<Outcome> ourHalves, Map<String, CaseLog.Case> theirHalves) {
        return ourHalves.stream()
                .map(half -> usedBy(half.scenario()) ? join(half, theirHalves) : half)
                .toList();
    }

    private Outcome join(Outcome ourHalf, Map<String, CaseLog.Case> theirHalves) {
        Scenario scenario = ourHalf.scenario();
        Optional<Scenario.Step> clash = clash(scenario);
        if (clash.isPresent()) {
            return Outcome.invalid(
                    scenario,
                    clash.get().line(),
                    message("scenarios.twoDefinitions", definition(clash.get().words())));
        }
        if (!tests.has(TestFiles::isGlue)) {
            return new Outcome.Crashed(
                    scenario, scenario.line(), Optional.empty(), whyNoGlue().orElseThrow());
        }
        if (ourHalf instanceof Outcome.Invalid) {
            return ourHalf;
        }
        CaseLog.Case theirHalf = theirHalves.get(scenario.place());
        Outcome theirOutcome = theirHalf == null ? new Outcome.NotRun(scenario) : outcome(scenario, theirHalf);
        boolean oursFailsFirst = ourHalf instanceof Outcome.Failed our
                && (theirOutcome instanceof Outcome.NotRun
                        || (theirOutcome instanceof Outcome.Failed their && our.line() < their.line()));
        return oursFailsFirst || theirOutcome instanceof Outcome.Passed ? ourHalf : theirOutcome;
    }

    private Outcome outcome(Scenario scenario, CaseLog.Case half) {
        int line = Math.max(half.start().line(), 1);
        Optional<Place> definition = tests.find(half.start().method()).map(Tests.Written::place);
        if (half.report() == Ending.INVALID) {
            return Outcome.invalid(
                    scenario,
                    line,
                    half.remark().isEmpty()
                            ? message(
                                    "scenarios.pendingStep",
                                    definition.map(Place::toString).orElseGet(tests::glueFiles))
                            : message("scenarios.unusableStep") + "\n"
                                    + half.remark().strip());
        }
        if (half.report() == Ending.SKIPPED) {
            return Outcome.invalid(scenario, line, message("scenarios.assumptionFailedInScenario"));
        }
        Optional<Place> failed = half.mismatch().flatMap(any -> half.fault()).flatMap(Fault::place);
        return half.outcome(
                scenario,
                line,
                failed.or(() -> definition)
                        .map(place -> message("scenarios.yourStepAt", place))
                        .orElse(""));
    }

    private Optional<Scenario.Step> clash(Scenario scenario) {
        return scenario.steps().stream()
                .filter(step -> theirs.contains(step.words()) && ours.clashWith(step.words()))
                .findFirst();
    }

    private Optional<Tests.Written> written(String words) {
        return matches.methodOf(words).flatMap(tests::find);
    }

    private Place definition(String words) {
        return written(words)
                .map(Tests.Written::place)
                .orElseGet(() -> new Place(firstGlue().orElseThrow(), 0, 0));
    }

    private Optional<Path> firstGlue() {
        return tests.kept().stream()
                .filter(TestFiles::isGlue)
                .map(JavaFile::file)
                .findFirst();
    }

    private Optional<Fault> whyNoGlue() {
        return tests.build()
                .brokenGlue()
                .map(LeftOut.Unusable::fault)
                .or(() -> firstGlue().flatMap(any -> tests.build().testFault()));
    }
}
