package workbook.scenarios.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;
import workbook.kata.Kata;
import workbook.text.Bundle;

class GradeTest {
    private static final String X_POPS = scenario("X pops", "XX\nXX", "Then 4 blocks pop");

    @TempDir
    Path dir;

    @Test
    void eachScenarioIsCreditedWithWhatItCatchesFirst() {
        Workbook.Result result = grade(X_POPS + scenario("Again", "AA\nAA", "Then 4 blocks pop"), "--json")
                .exits(1);
        result.warns(
                "Your 2 scenarios catch 3 of 14 mistakes",
                "catches a solution that treats the letter X",
                "catches nothing new (2 caught above)");
        assertEquals(
                "[\"misses-bottom-row\",\"misses-right-column\",\"x-means-empty\"]",
                result.json().get("caught").toString());
        assertEquals(11, result.json().get("missed").size());
        assertFalse(result.err().contains("bottom right block"), "a missed mistake shows only its rule");
    }

    @Test
    void aScenarioThatIsWrongOrChecksNothingEarnsNothingAndStopsNoOther() {
        Workbook.Result result = grade(
                scenario("Wrong", "AAA\nAAA", "Then 8 blocks pop")
                        + scenario("Idle", "AAA\nAAA", "")
                        + scenario("Typo", "AA\nAA", "Then 4 blocks burst")
                        + scenario("Right", "AB\nBA", "Then nothing pops"),
                "--json");
        result.exits(1)
                .warns(
                        "By the rules, 6 blocks pop.",
                        "checks nothing",
                        "There is no step with these words",
                        "3 invalid");
        assertEquals(3, result.json().get("invalid").size());
        assertEquals(0, result.json().get("caught").size());
    }

    @Test
    void anInvalidWallIsDrawnBesideTheRightOne() {
        Path file = write(dir.resolve("a.feature"), """
                Feature: Mine
                Scenario: It floats
                  Given an empty wall of size 5
                  When I try to build a pillar at (0, 0)
                  Then the wall is empty
                """);
        kata("grade", "pillars", file).exits(1).draws("""
                  Before    You wrote   By the rules
                  1 +   +   1 +   +     1 +   +
                             [ ]         [|]
                """);
    }

    @Test
    void anInvalidRunIsDrawnAboveTheRightOne() {
        Path file = write(dir.resolve("a.feature"), """
                Feature: Mine
                Scenario: One place off
                  Given the sequence 1 2 3 4 5
                  When I look for a run that sums to 7
                  Then the answer is the run from 1 to 2
                """);
        kata("grade", "sequence", file).exits(1).draws("""
                  value        1 2 3 4 5
                  You wrote    . = = . .
                  By the rules . . = = .
                """);
    }

    @Test
    void aSavedCaseIsGradedAfterWhatTheLearnerWroteWhateverItsTitle() {
        kata("start", "blocks", "--dir", dir).exits(0);
        write(dir.resolve("blocks/case-0a1b.feature"), "Feature: Renamed\n" + X_POPS);
        write(dir.resolve("blocks/mine.feature"), "Feature: A counterexample for me\n" + X_POPS);
        assertEquals(
                dir.resolve("blocks/mine.feature") + ":2",
                kata("grade", "blocks", "--json", "--dir", dir)
                        .json()
                        .at("/scenarios/0/place")
                        .asString());
    }

    @Test
    void aRiddleGivesItsSentenceAndThenAScenarioThatCatchesIt() {
        grade(X_POPS, "--hint").says("a solution that never looks at the bottom right block", "Ask again");
        String answer = grade(X_POPS, "--hint").out().replaceFirst("(?s).*catches it:", "");
        assertTrue(grade(answer, "--json").json().get("caught").toString().contains("three-are-enough"));
    }

    @Test
    void aFeatureAsPeopleSaveItGetsTheSameGrade() throws IOException {
        String clean = grade(X_POPS, "--json").json().get("caught").toString();
        String untidy = ("Feature: 블록\n" + X_POPS)
                .replace("X pops", "엑스")
                .replace("\n", " \t\r\n")
                .replace("Given", "\tGiven");
        for (byte[] bytes : List.of(untidy.getBytes(Charset.forName("MS949")), ("\ufeff" + untidy).getBytes(UTF_8))) {
            Workbook.Result result = kata("grade", "blocks", Files.write(dir.resolve("b.feature"), bytes), "--json");
            assertEquals(clean, result.warns("엑스").json().get("caught").toString());
        }
    }

    @Test
    void testFirstLeadsFromAnInvalidScenarioThroughRedAndGreenToOurs() throws IOException {
        Path rules = dir.resolve("blocks/rules.feature");
        Path solution = dir.resolve("blocks/Solution.java");
        kata("start", "blocks", "--test-first", "--dir", dir).exits(0).says("rules.feature");
        kata("--dir", dir).says("0 passed, 1 failed", "red on your code");

        String worksheet = Files.readString(rules);
        write(rules, worksheet + scenario("Wrong", "AAA\nAAA", "Then 8 blocks pop"));
        kata("start", "blocks", "--test-first", "--dir", dir).exits(0);
        kata("--dir", dir).says("By the rules, 6 blocks pop.", "Fix the scenario at ");

        write(rules, worksheet);
        write(solution, "class Solution { int solution(int m, int n, String[] board) { return 4; } }");
        kata("--dir", dir).says("All green", "Rule: A 2 by 2 square", "Write a scenario for it at ", "rules.feature:6");
        kata("hint", "--dir", dir).says("never looks at the bottom right block");
        kata("list", "--dir", dir).says("test-first, 2/14 mistakes caught");
        assertEquals(
                1,
                kata("test", "blocks", "--json", "--dir", dir)
                        .json()
                        .get("passed")
                        .asInt());

        for (String name : Bundle.list("features/blocks", ".feature").subList(3, 6)) {
            write(dir.resolve("blocks").resolve(Path.of(name).getFileName()), Bundle.read(name));
        }
        write(solution, Workbook.reference("blocks", "popped++", "popped += cells.length == 6 && c == 5 ? 2 : 1"));
        kata("grade", "blocks", "--dir", dir).exits(0).says("14 of 14");
        kata("--dir", dir).says("You have a full score! Now our scenarios run too");
    }

    @Test
    void everyKatasWorksheetHasOneValidExample() {
        for (Kata kata : Workbook.katas()) {
            kata("start", kata.id(), "--test-first", "--dir", dir).exits(0);
            assertEquals(
                    1,
                    kata("grade", kata.id(), "--json", "--dir", dir)
                            .json()
                            .get("scenarios")
                            .size());
        }
    }

    private Workbook.Result grade(String scenarios, String option) {
        return kata(
                "grade",
                "blocks",
                write(dir.resolve("mine.feature"), "Feature: Mine\n" + scenarios),
                option,
                "--dir",
                dir);
    }

    private static String scenario(String title, String board, String then) {
        return "Scenario: " + title + "\nGiven the board:\n\"\"\"\n" + board + "\n\"\"\"\nWhen the game is played\n"
                + then + "\n";
    }
}
