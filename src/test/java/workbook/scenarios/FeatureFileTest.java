package workbook.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.Workbook;

/** A slip in a scenario gets its line and status 2, and is never blamed on the solver. */
class FeatureFileTest {
    @TempDir
    Path dir;

    /** The steps start on line 3. In them, ";" ends a line and "~" stands for three quotes. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            pillars   @ Given an empty wall of size 4                                            @ 3 @ 5 to 100, not 4
            pillars   @ Given an empty wall of size 99999999999                                  @ 3 @ do not fit
            pillars   @ Given a wall of size 5 holding:                                          @ 3 @ do not fit
            pillars   @ Given an empty wall of size 5; When I dance                              @ 4 @ no step with these words
            pillars   @ Given an empty wall of size 5; Wen I list the parts                      @ 4 @ does not belong here
            pillars   @ Given an empty wall of size 5; When I try to build a pillar at (0, 0)    @ 2 @ checks nothing
            pillars   @ given an empty wall of size 5; Then the wall is empty                    @ 3 @ including any capital letter
            pillars   @ When I try to build a pillar at (0, 0)                                   @ 3 @ needs one before it
            pillars   @ Given an empty wall of size 5; When I try to build a beam at (5, 1)      @ 4 @ 0 to 4, not 5
            pillars   @ Given an empty wall of size 5; When I try to remove the pillar at (0, 0) @ 4 @ There is no pillar
            pillars   @ Given an empty wall of size 5; Then the wall is empty                    @ 4 @ 1 to 1,000, not 0
            pillars   @ Given a wall of size 5 holding:;~;1 +---+;0 +   +;  0   1;~              @ 3 @ has no support
            pillars   @ Given a wall of size 5 holding:;~;1 +   +;   |;0 +   +;  0   1;~         @ 6 @ straight above
            pillars   @ Given an empty wall of size 5; When I try these commands:;|action|part|x|y|;|build|pilar|0|0| @ 6 @ "pilar"
            pillars   @ Given an empty wall of size 5; When I try these commands:;|action|part|x|y|;|build|pillar||0| @ 6 @ whole number
            buildings @ Given buildings with durability:;~;1 2;3;~                               @ 6 @ same width
            buildings @ Given buildings with durability:;~;1 2;3 0;~                             @ 6 @ 1 to 1,000, not 0
            buildings @ Given 1 row of 2 buildings, each with durability 1; When I use a heal of 1 on (0, 0) to (1, 1) @ 4 @ 0 to 0, not 1
            blocks    @ Given the board:;~;A A;A a;~                                             @ 6 @ capital letter
            blocks    @ Given the board:;~;A A;A A                                               @ 7 @ ends too soon
            blocks    @ Given the board:;~;A .;A A;~; When the game is played                    @ 8 @ full board
            blocks    @ Given the board:;~;AA;AA;~; When the game is played; Then 4 blocks pop, leaving:;~;A.;..;~ @ 9 @ not what the rules give
            """)
    void slip(String kata, String steps, int line, String cause) {
        Workbook.Result result = run(kata, feature(steps)).exits(2).warns("mine.feature:" + line + ": ", cause);
        assertEquals("", result.out());
    }

    @Test
    void aFeatureThatTestsNothingDoesNotPass() {
        run("blocks", "").exits(2).warns("holds no scenario");
        run("blocks", "Feature: Mine\nScenario: Bare\nGivn the board").exits(2).warns(":2: ", "checks nothing");
        run("blocks", "Scenario: No feature").exits(2).warns(":1: ", "must start with \"Feature:\"");
        run("blocks", "Feature: Mine\nScenario no colon\n\n  Given a board\n  Then it pops")
                .exits(2)
                .warns(":2: ", "including the colon");
    }

    @Test
    void aPictureLeftOfItsQuotesKeepsItsShape() {
        run("pillars", """
                Feature: Mine
                \tScenario: The pillar is on the right
                \t\tGiven a wall of size 5 holding:
                \t\t\"""
                  1 +   +
                \t\t|
                  0 +   +\s\s
                    0   1
                \t\t\"""
                \t\tWhen I try to remove the pillar at (1, 0)
                \t\tThen the wall is empty
                """).exits(0).says("1 passed");
    }

    @Test
    void aWrongExpectationFailsOnTheReference() {
        run("blocks", """
                Feature: Mine
                  Scenario Outline: Boards of one letter
                    Given a board of <rows> rows and 2 columns, all Z
                    When the game is played
                    Then <popped> blocks pop
                    Examples:
                      | rows | popped |
                      | 2    | 4      |
                      | 3    | 8      |
                """).exits(1).says("mine.feature:9", "1 passed, 1 failed", "fix what the scenario expects");
    }

    @Test
    void eachStepFollowsOnFromTheOneBefore() {
        String blocks =
                "Given the board:;~;BC;AA;AA;~;When the squares pop;And the blocks fall;Then they come to rest as:;~;..;..;BC;~";
        run("blocks", feature(blocks)).exits(0);
        String pillars =
                "Given an empty wall of size 5;When I try to build a pillar at (0, 0);Then the answer lists, in this order:;"
                        + "|part|x|y|;|pillar|0|0|;When I try to build a pillar at (1, 1);Then the wall is unchanged";
        run("pillars", feature(pillars)).exits(0);
    }

    @Test
    void anUnknownStepGetsTheNearestPhrase() {
        run("pillars", feature("Given an empty wall of size 7;When I try to delete the beam at (3, 1)"))
                .exits(2)
                .warns(":4: ", "The nearest is:   I try to remove the beam at (", "kata steps pillars");
    }

    @Test
    void aLineWhereNoScenarioStartsIsRefused() {
        Workbook.kata("test", "blocks", "--reference", "features/blocks/01-finding.feature:1")
                .exits(2)
                .warns("No scenario starts here");
    }

    private static String feature(String steps) {
        return "Feature: Mine\nScenario: One\n" + steps.replace(";", "\n").replace("~", "\"\"\"");
    }

    private Workbook.Result run(String kata, String feature) {
        return Workbook.kata("test", kata, "--reference", Workbook.write(dir.resolve("mine.feature"), feature));
    }
}
