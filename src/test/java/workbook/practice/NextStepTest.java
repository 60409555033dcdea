package workbook.practice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.reference;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;
import workbook.code.Evidence;
import workbook.code.Place;
import workbook.code.sandbox.SpareJvms;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Outcome;

class NextStepTest {
    private static final String GAME = """
            Feature: Mine
            Scenario: All Z
              Given a board of 2 rows and 2 columns, all Z
              When the game is played
              Then %s
            """;

    @AutoClose
    private final Workshop workshop = Workshop.withChild(SpareJvms.WITH_FULL_TIME, () -> false);

    private final Kata blocks = Workbook.named("blocks");
    private Practice practice;
    private NextStepFinder finder;
    private Path solution;
    private Path feature;

    @BeforeEach
    void open(@TempDir Path dir) {
        practice = new Practice(new PracticeFolder(dir), Workbook.katas(), Assertions::fail);
        finder = new NextStepFinder(practice, workshop);
        solution = dir.resolve("blocks/Solution.java");
        feature = dir.resolve("blocks/mine.feature");
    }

    @Test
    void theStepsLeadFromNoFileToAPass() {
        next(NextStep.Start.class);
        practice.choose(blocks);
        assertEquals(
                "@square",
                next(NextStep.MakeGreen.class).failure().scenario().rule().tag());

        write(solution, "class Solution {\n  int x = 1\n}");
        Evidence errors = next(NextStep.FixFile.class).fault().evidence();
        assertEquals(
                new Place(solution, 2, 12),
                assertInstanceOf(Evidence.CompileErrors.class, errors)
                        .errors()
                        .get(0)
                        .line()
                        .place());

        write(solution, reference("blocks", "return total;", "return total == 22 ? 0 : total;"));
        next(NextStep.RunCheck.class);
        assertTrue(assertInstanceOf(NextStep.PassCheck.class, finder.findWithCheck(blocks))
                .caseToKeep()
                .isPresent());

        write(solution, reference("blocks"));
        assertTrue(assertInstanceOf(NextStep.Done.class, finder.findWithCheck(blocks))
                .check()
                .isPresent());
        assertEquals(
                Optional.empty(),
                assertInstanceOf(NextStep.Done.class, finder.findWithCheck(blocks))
                        .check(),
                "the pass is remembered");
    }

    @Test
    void aWrongScenarioComesBeforeTheCode() {
        practice.choose(blocks);
        write(solution, reference("blocks"));
        write(feature, GAME.formatted("5 blocks pop"));
        assertEquals("All Z", next(NextStep.FixScenario.class).scenario().title());

        write(feature, GAME.formatted("4 blocks burst"));
        assertInstanceOf(
                Outcome.Invalid.class, next(NextStep.FixInput.class).outcomes().get(0));

        write(feature, "This is not Gherkin.");
        assertEquals(List.of(), next(NextStep.FixInput.class).outcomes());
    }

    @Test
    void testFirstAsksForAScenarioOnlyOnceAllAreGreen() {
        practice.choose(blocks);
        practice.workOn(blocks).setTestFirst(true);
        next(NextStep.MakeGreen.class);
        write(solution, reference("blocks"));
        assertEquals(
                "three-are-enough",
                next(NextStep.WriteScenario.class).riddle().mistake().name());
    }

    private <S extends NextStep> S next(Class<S> expected) {
        return assertInstanceOf(expected, finder.find(blocks));
    }
}
