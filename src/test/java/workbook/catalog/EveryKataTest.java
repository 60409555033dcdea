package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import workbook.cli.Workbook;
import workbook.code.source.MethodTexts;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.Bundle;

/** What each kata in the list must provide. */
@ParameterizedClass
@MethodSource("workbook.cli.Workbook#katas")
class EveryKataTest {
    @Parameter
    Kata kata;

    @TempDir
    Path dir;

    @Test
    void theStarterCompilesAndFailsEveryScenario() {
        kata("start", kata.id(), "--dir", dir).exits(0);
        Workbook.Result run = kata("test", kata.id(), "--dir", dir, "--json");
        JsonNode counts = run.exits(1).warns("Next, write ").json();
        assertEquals(0, counts.get("passed").asInt());
        assertEquals(0, counts.get("skipped").asInt());
        assertEquals(lines("Scenario:").size(), counts.get("failed").asInt());
    }

    @Test
    void verifyFindsItSoundAndComplete() {
        String screen = kata("verify", kata.id()).exits(0).out();
        assertFalse(screen.contains("There are no") || screen.contains("There is no"), screen);
    }

    @Test
    void theReferenceStandsAloneAsALearnersFile() {
        JsonNode counts = test(Workbook.reference(kata.id()));
        assertEquals(lines("Scenario:").size(), counts.get("passed").asInt());
    }

    @Test
    void atLeastTenScenariosNeedOnlySolution() {
        JsonNode counts = test(Workbook.onlySolution(kata, Workbook.reference(kata.id())));
        assertTrue(counts.get("passed").asInt() >= 10);
        assertTrue(counts.get("skipped").asInt() > 0);
    }

    @Test
    void everyRuleHasATagOfItsOwn() {
        List<String> lines = lines("");
        Set<String> tags = new HashSet<>();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).startsWith("Rule:")) {
                String tag = lines.get(i - 1);
                assertTrue(tag.matches("@[a-z-]+") && tags.add(tag), lines.get(i));
            }
        }
        assertFalse(tags.isEmpty());
    }

    @Test
    void everyRuleHasThreeTiersOfHints() {
        FeatureFile.of(kata).stream()
                .flatMap(file -> file.scenarios().stream())
                .map(Scenario::rule)
                .distinct()
                .forEach(rule -> assertEquals(
                        3, Hints.of(kata).tiers(rule.tag(), Set.of()).size(), rule.heading()));
    }

    /** Otherwise a hint for the second rule would explain the first again, when that is green already. */
    @Test
    void rulesShareTheirHintsOnlyIfOneOfThemIsAboutASingleMethod() {
        Hints hints = Hints.of(kata);
        Set<String> ofSolution =
                Run.outcomes(kata, FeatureFile.of(kata), kata.reference().only(kata.solution())).stream()
                        .filter(Outcome.Passed.class::isInstance)
                        .map(outcome -> outcome.scenario().rule().tag())
                        .collect(Collectors.toSet());
        for (String tag : hints.tags()) {
            hints.sharedWith(tag)
                    .forEach(other ->
                            assertTrue(ofSolution.contains(tag) != ofSolution.contains(other), tag + " " + other));
        }
    }

    @Test
    void everyRuleNamesAMethodOfTheReference() {
        Hints hints = Hints.of(kata);
        Set<String> methods = MethodTexts.in(kata.files().referenceText()).keySet();
        lines("@").stream()
                .filter(tag -> !tag.equals("@method"))
                .forEach(tag ->
                        assertTrue(hints.method(tag).filter(methods::contains).isPresent(), tag));
    }

    @Test
    void everyPhraseIsListedWithAnExample() {
        String listed = kata("steps", kata.id(), "--dir", dir).exits(0).out();
        for (String keyword : List.of("Given ", "When ", "Then ")) {
            assertTrue(listed.lines().filter(line -> line.startsWith(keyword)).count() >= 2, listed);
        }
    }

    @Test
    void noTwoScenariosShareATitle() {
        assertEquals(lines("Scenario:").stream().distinct().toList(), lines("Scenario:"));
    }

    @Test
    void theExampleInputIsLegal() {
        Workbook.typing(kata.cases().exampleInput(), "solve", kata.id(), "--steps")
                .exits(0);
    }

    @Test
    void theReadmeFoldsTheIdeaAwayAndLinksToTheOriginal() throws IOException {
        String readme = Files.readString(new PracticeFolder(dir).readme(kata));
        assertTrue(readme.startsWith("# " + kata.title() + "\n"));
        assertTrue(readme.contains("<details>"));
        assertTrue(readme.contains("https://school.programmers.co.kr/learn/courses/30/lessons/"));
    }

    private JsonNode test(String source) {
        return kata("test", kata.id(), "--json", "--solution", write(dir.resolve("Mine.java"), source))
                .exits(0)
                .json();
    }

    private List<String> lines(String start) {
        return Bundle.list("features/" + kata.id(), ".feature").stream()
                .flatMap(name -> Bundle.read(name).lines())
                .map(String::strip)
                .filter(line -> line.startsWith(start))
                .toList();
    }
}
