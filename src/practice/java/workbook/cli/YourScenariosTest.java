package workbook.cli;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static workbook.text.Messages.message;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import workbook.catalog.Catalog;
import workbook.code.Fault;
import workbook.code.sandbox.Jvms;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.practice.folder.FolderLink;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.Suite;
import workbook.text.BadInput;
import workbook.ui.ide.IdeRun;
import workbook.ui.report.FailureReport;
import workbook.ui.report.RunReport;
import workbook.ui.terminal.Screen;

/** Each scenario of each kata that you have worked on, on your code, in this JVM. Debug it to stop at a breakpoint. */
class YourScenariosTest {
    private static final PracticeFolder FOLDER = IdeRun.practiceFolder();

    @AutoClose
    private final Catalog catalog = FolderLink.addAll(FOLDER, new Catalog(Jvms.OWN));

    private final Practice practice = new Practice(FOLDER, catalog.all(), System.err::println);

    /** One picture for each kata: a starter fails every scenario, and Maven prints each failure twice. */
    private final Set<Kata> drawn = new HashSet<>();

    @AutoClose
    private final Workshop workshop = Workshop.inThisJvm();

    @TestFactory
    Stream<DynamicNode> scenarios() {
        List<Kata> started = catalog.all().stream()
                .filter(practice.folder()::isStarted)
                .filter(kata ->
                        kata.equals(practice.current()) || !practice.folder().hasStarterCode(kata))
                .toList();
        if (started.isEmpty()) {
            return Stream.of(dynamicTest(message("cli.noKataStarted"), () -> abort(message("cli.howToStartOne"))));
        }
        return started.stream().map(this::kata);
    }

    private DynamicNode kata(Kata kata) {
        try {
            NextStepFinder.Plan plan = new NextStepFinder(practice, workshop).plan(kata);
            Suite suite = plan.suite().requireCompiled().withoutJunit(); // Maven runs the JUnit tests itself
            Stream<DynamicNode> unrun = plan.suite().unrunTests().stream()
                    .map(test -> dynamicTest(test.scenario().title(), () -> fail(test.message())));
            Stream<DynamicNode> scenarios = plan.features().stream()
                    .flatMap(file -> file.scenarios().stream()
                            .map(scenario -> dynamicTest(
                                    scenario.title().isBlank() ? scenario.place() : scenario.title(),
                                    source(scenario),
                                    () -> run(kata, file.only(scenario.line()), suite))));
            if (!kata.hasReference()
                    && !plan.suite().hasTests()
                    && plan.features().isEmpty()) {
                return dynamicTest(kata.id(), () -> fail(message("cli.noTestYet", FOLDER.of(kata))));
            }
            return dynamicContainer(kata.id(), Stream.concat(unrun, scenarios));
        } catch (Fault fault) {
            return dynamicTest(kata.id(), () -> fail(fault.sentence() + "\n" + fault.excerpt()));
        } catch (BadInput slip) {
            return dynamicTest(kata.id(), () -> fail(slip.getMessage()));
        }
    }

    private void run(Kata kata, FeatureFile scenario, Suite suite) {
        Run run = suite.run(List.of(scenario));
        run.all(Outcome.Invalid.class).forEach(invalid -> fail(invalid.message()));
        run.firstFailure()
                .ifPresent(failure -> fail((drawn.add(kata) ? picture(failure) : oneLine(failure))
                        + (run.scenarioAtFault().isPresent() ? " " + RunReport.fixTheScenario() : "")));
        run.all(Outcome.Skipped.class)
                .forEach(skipped -> abort("Skipped, because your file has no " + skipped.missingMethod()));
        run.all(Outcome.NotRun.class).forEach(notRun -> abort(message("cli.didNotEnd")));
    }

    private static String picture(Outcome.Failed failure) {
        StringWriter text = new StringWriter();
        new FailureReport(new Screen(new PrintWriter(text))).show(failure);
        return "\n" + text;
    }

    private static String oneLine(Outcome.Failed failure) {
        String sentence = failure instanceof Outcome.Wrong wrong
                ? wrong.mismatch().sentence()
                : ((Outcome.Crashed) failure).fault().sentence();
        return failure.scenario().link() + ": " + sentence.replace('\n', ' ');
    }

    /** Lets an IDE jump from the test to the scenario's line. */
    private static URI source(Scenario scenario) {
        return URI.create(Path.of(scenario.file()).toUri() + "?line=" + scenario.line());
    }

    /** The message has the learner's line. A stack would have only the workbook's. */
    private static void fail(String message) {
        AssertionError failure = new AssertionError(Screen.plain(message));
        failure.setStackTrace(new StackTraceElement[0]);
        throw failure;
    }
}
