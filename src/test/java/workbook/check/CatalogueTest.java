package workbook.check;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Solver;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.parts.Family;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.SlowProbe;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Riddle;
import workbook.scenarios.own.StandIn;

/** What each kata's generators and known mistakes must do. */
@ParameterizedClass
@MethodSource("workbook.cli.Workbook#katas")
class CatalogueTest {
    @Parameter
    Kata kata;

    @Test
    void everyFamilyMakesLegalInputs() {
        Random random = new Random(5);
        for (Family family : kata.cases().families()) {
            for (int i = 0; i < Math.min(family.count(), 100); i++) {
                Object[] input = family.generator().apply(random);
                assertDoesNotThrow(() -> kata.cases().checkLimits(input), family.name());
            }
        }
        assertTrue(kata.cases().families().stream().anyMatch(Family::fullSize));
    }

    @Test
    void aWrittenScenarioPassesOnTheReference() {
        Random random = new Random(6);
        Solver reference = kata.reference();
        List<FeatureFile> features = Stream.generate(
                        () -> kata.cases().families().get(0).generator().apply(random))
                .limit(60)
                .flatMap(input -> {
                    Answer right = reference.answer(kata.solution(), input);
                    Answer other = random.nextBoolean() ? right : Answer.of(null);
                    return new Counterexample(kata, new Trial(new Input(kata, input), right, other), Optional.empty())
                            .feature().stream();
                })
                .map(text -> FeatureFile.of("case" + random.nextInt(), text))
                .toList();
        assertTrue(features.size() > 30);
        assertEquals(features.size(), Run.onReference(kata, features).passed());
    }

    @Test
    void ourScenariosCatchEverySmallMistakeUnderTheRuleThatItNames() {
        List<FeatureFile> features = FeatureFile.of(kata);
        for (Mistake mistake : StandIn.mistakesOf(kata)) {
            List<Scenario> red = Run.on(kata, features, mistake.solver()).all(Outcome.Failed.class).stream()
                    .map(Outcome::scenario)
                    .toList();
            assertTrue(tags(red.stream()).contains(mistake.rule()), mistake.name());
            assertTrue(red.contains(new Riddle(kata, mistake).answer()), mistake.name());
        }
        assertTrue(StandIn.mistakesOf(kata).size() >= 8);
    }

    @Test
    void everyOtherMistakeMeetsARedScenario() {
        List<FeatureFile> features = FeatureFile.of(kata);
        List<String> unseen = kata.otherMistakes().stream()
                .filter(mistake -> mistake.shows() == Mistake.Shows.ON_A_SMALL_INPUT)
                .filter(mistake ->
                        Run.on(kata, features, mistake.solver()).firstFailure().isEmpty())
                .map(Mistake::name)
                .toList();
        assertEquals(List.of(), unseen);
    }

    @Test
    void everySlowProbeIsLegal() {
        for (SlowProbe probe : kata.cases().slowProbes()) {
            assertDoesNotThrow(() -> kata.cases().checkLimits(probe.light().get()));
            assertDoesNotThrow(() -> kata.cases().checkLimits(probe.heavy().get()));
        }
    }

    @Test
    void everyMistakeHasANameOfItsOwnAndARule() {
        assertEquals(
                kata.mistakes().size(),
                kata.mistakes().stream().map(Mistake::name).distinct().count());
        Set<String> tags = tags(FeatureFile.of(kata).stream().flatMap(file -> file.scenarios().stream()));
        Stream.concat(kata.mistakes().stream(), kata.otherMistakes().stream())
                .forEach(mistake -> assertTrue(tags.contains(mistake.rule()), mistake.name()));
    }

    private static Set<String> tags(Stream<Scenario> scenarios) {
        return scenarios.map(scenario -> scenario.rule().tag()).collect(Collectors.toSet());
    }
}
