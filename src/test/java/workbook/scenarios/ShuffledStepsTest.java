package workbook.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.kata.Kata;
import workbook.picture.Labels;
import workbook.text.BadInput;
import workbook.ui.report.FailureReport;
import workbook.ui.terminal.Screen;

/** Learners put steps in any order, with any numbers. The workbook must explain each such scenario, and never break. */
class ShuffledStepsTest {
    private static final int SCENARIOS = Integer.getInteger("scenarios", 400);
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final List<String> ODD_VALUES = List.of("0", "1", "2", "5", "9", "30", "-1", "2147483647", "");

    private final Random random = new Random(12);

    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ParameterizedTest
    @MethodSource("workbook.cli.Workbook#katas")
    void everyScenarioGetsAVerdictOrAnErrorInWords(Kata kata) {
        List<Scenario> ours = FeatureFile.of(kata).stream()
                .flatMap(file -> file.scenarios().stream())
                .filter(scenario -> scenario.gherkin().length() < 500)
                .toList();
        Set<String> problems = new TreeSet<>();
        Set<Class<?>> kinds = new HashSet<>();
        List<FeatureFile> files = new ArrayList<>();
        for (int i = 0; i < SCENARIOS; i++) {
            String text = "Feature: Mine\n" + shuffled(ours).gherkin();
            attempt(text, problems, () -> files.add(FeatureFile.of("mine" + files.size() + ".feature", text)));
        }
        List<Outcome> outcomes = Run.outcomes(kata, files, kata.reference());
        Set<Scenario> passed = new HashSet<>();
        for (Outcome outcome : outcomes) {
            kinds.add(outcome.getClass());
            attempt(outcome.scenario().gherkin(), problems, () -> tell(outcome));
            if (outcome instanceof Outcome.Passed) {
                passed.add(outcome.scenario());
            }
        }
        new Examples(kata, FeatureFile.keeping(files, passed::contains))
                .loadAll()
                .forEach((scenario, example) -> attempt(
                        scenario.gherkin(), problems, () -> kata.pictures().frames(example)));
        assertEquals(
                List.of(),
                problems.stream()
                        .sorted(Comparator.comparing(String::length))
                        .limit(4)
                        .toList());
        assertEquals(Set.of(Outcome.Passed.class, Outcome.Wrong.class, Outcome.Invalid.class), kinds);
    }

    private static void attempt(String text, Set<String> problems, Runnable work) {
        try {
            work.run();
        } catch (BadInput explained) {
            assertFalse(explained.getMessage().contains("null"), text);
        } catch (RuntimeException | AssertionError broken) {
            problems.add(broken + ", " + broken.getCause() + "\n" + text + "\n");
        }
    }

    /** Prints the outcome as the screen does, and draws a failure as the book does. */
    private static void tell(Outcome outcome) {
        StringWriter screen = new StringWriter();
        if (outcome instanceof Outcome.Failed failed) {
            new FailureReport(new Screen(new PrintWriter(screen))).show(failed);
            if (failed instanceof Outcome.Wrong wrong) {
                wrong.mismatch().figures(Labels.codeIsWrong());
            }
        } else if (outcome instanceof Outcome.Invalid invalid) {
            screen.write(invalid.message());
        }
        assertFalse(screen.toString().contains("null"), screen::toString);
    }

    /** Two of our scenarios in a row, with some steps left out and some numbers changed. */
    private Scenario shuffled(List<Scenario> ours) {
        Scenario one = pick(ours);
        List<Scenario.Step> steps = new ArrayList<>(one.steps());
        pick(ours).steps().stream().filter(step -> random.nextInt(3) > 0).forEach(steps::add);
        if (random.nextBoolean()) {
            steps.add(pick(one.steps()));
        }
        if (random.nextInt(4) == 0) {
            steps.remove(random.nextInt(steps.size()));
        }
        if (random.nextBoolean()) {
            int at = random.nextInt(steps.size());
            Scenario.Step step = steps.get(at);
            steps.set(at, new Scenario.Step(0, step.keyword(), changed(step.words()), changed(step.attachment())));
        }
        return new Scenario(one.kind(), one.rule(), "Shuffled", "", 0, steps);
    }

    private String changed(String text) {
        return random.nextInt(12) == 0 && text.contains("\n")
                ? ""
                : NUMBER.matcher(text).replaceAll(number -> random.nextInt(4) == 0 ? pick(ODD_VALUES) : number.group());
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
