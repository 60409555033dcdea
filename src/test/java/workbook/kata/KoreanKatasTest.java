package workbook.kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.text.Language.ENGLISH;
import static workbook.text.Language.KOREAN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.cli.Workbook;
import workbook.kata.parts.Family;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.KataSteps;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.StepTranslator;
import workbook.text.Bundle;
import workbook.text.Language;
import workbook.text.SentenceTest;
import workbook.ui.jshell.Lesson;

/** Each kata that we ship says everything in Korean too. */
@ParameterizedClass
@MethodSource("katas")
class KoreanKatasTest {
    private static final Pattern LITERAL =
            Pattern.compile("//.*|/\\*(?s:.*?)\\*/|@\\w+\\((?s:.*?)\"\\)|'\"'|\"((?:\\\\.|[^\"\\\\\n])*+)\"");

    @Parameter
    Kata kata;

    static Stream<Named<Kata>> katas() {

        return Workbook.katas().stream().map(kata -> Named.of(kata.id(), kata));
    }

    @Test
    void theFeaturesAreTranslated() {
        List<String> texts = new ArrayList<>();
        for (FeatureFile file : KOREAN.during(() -> FeatureFile.of(kata))) {
            texts.addAll(List.of(file.heading().sentence(), file.heading().text()));
            for (Scenario scenario : file.scenarios()) {
                texts.addAll(List.of(scenario.rule().sentence(), scenario.rule().text(), scenario.title()));
                scenario.steps().forEach(step -> texts.add(step.words()));
                scenario.steps().stream()
                        .map(Scenario.Step::attachment)
                        .filter(table -> table.startsWith("|"))
                        .forEach(table -> texts.add(table.lines().findFirst().orElseThrow()));
            }
        }
        assertKorean(texts.stream());
    }

    @Test
    void theKoreanScenariosPassOnTheReferenceAndCatchWhatTheEnglishOnesDo() {
        List<FeatureFile> korean = List.of(FeatureFile.of(
                "ko.feature",
                KOREAN.during(() -> FeatureFile.scenarios(FeatureFile.of(kata)).stream()
                        .map(Scenario::gherkin)
                        .collect(Collectors.joining("\n", "# language: ko\n기능: 전부\n", "\n")))));
        assertEquals(
                List.of(),
                Run.outcomes(kata, korean, kata.reference()).stream()
                        .filter(outcome -> !(outcome instanceof Outcome.Passed))
                        .toList());
        Mistake mistake = kata.mistakes().get(0);
        assertEquals(
                Run.outcomes(kata, FeatureFile.of(kata), mistake.solver()).stream()
                        .map(Object::getClass)
                        .toList(),
                Run.outcomes(kata, korean, mistake.solver()).stream()
                        .map(Object::getClass)
                        .toList());
    }

    @Test
    void aFailingInputIsWrittenInKoreanStepsThatHold() {
        Random random = new Random(1);
        StringBuilder feature = new StringBuilder("# language: ko\n기능: 반례\n");
        for (Family family : kata.cases().families().subList(0, 2)) {
            for (int i = 0; i < 5; i++) {
                kata.cases()
                        .steps(family.generator().apply(random), null)
                        .ifPresent(steps -> feature.append("시나리오: 하나\n")
                                .append(KOREAN.during(() -> new StepTranslator(kata).steps(steps))));
            }
        }
        List<FeatureFile> files = List.of(FeatureFile.of("ko.feature", feature.toString()));
        assertKorean(FeatureFile.scenarios(files).stream()
                .flatMap(scenario -> scenario.steps().stream())
                .map(Scenario.Step::words));
        assertEquals(
                List.of(),
                Run.outcomes(kata, files, kata.reference()).stream()
                        .filter(outcome -> !(outcome instanceof Outcome.Passed))
                        .toList());
    }

    @Test
    void eachStepHasOnePhraseInEachLanguageWithTheSameHoles() {
        KataSteps.of(kata).definitions().stream()
                .collect(Collectors.groupingBy(KataSteps.Definition::meaning))
                .values()
                .forEach(phrases -> {
                    String english = phrases.get(0).pattern();
                    assertEquals(
                            List.of(ENGLISH, KOREAN),
                            phrases.stream().map(KataSteps.Definition::language).toList(),
                            english);
                    assertEquals(
                            found("\\{\\w*}", english),
                            found("\\{\\w*}", phrases.get(1).pattern()),
                            english);
                    assertEquals(phrases.get(0).role(), phrases.get(1).role(), english);
                });
    }

    @Test
    void theLessonsAreTranslated() {
        assertKorean(KOREAN.during(() -> Lesson.of(kata)).stream()
                .flatMap(lesson -> Stream.concat(
                        Stream.of(lesson.title(), lesson.closing()),
                        lesson.steps().stream()
                                .flatMap(step -> Stream.of(step.explanation(), step.question(), step.why())))));
    }

    @Test
    void theCommentsOfTheStarterAndTheReferenceAreTranslated() {
        KataFiles files = kata.files();
        assertKorean(Stream.of(files.starter(), files.name(KataFiles.REFERENCE))
                .map(files::read)
                .flatMap(Comments::paragraphsIn)
                .map(KOREAN.during(kata::translations)::of));
        assertEquals(code(files.starterText()), code(KOREAN.during(files::starterText)));
        assertEquals(code(files.referenceText()), code(KOREAN.during(files::referenceText)));
    }

    @Test
    void theReadmeAndTheHintsAreTranslated() {
        assertTrue(kata.files().has("README.ko.md") && kata.files().has("hints.ko.md"));
        Hints english = Hints.of(kata);
        Hints korean = KOREAN.during(() -> Hints.of(kata));
        assertEquals(english.tags(), korean.tags());
        for (String tag : english.tags()) {
            assertEquals(english.method(tag), korean.method(tag), tag);
            for (Set<String> deleted : List.of(Set.<String>of(), Hints.methodsMissing(kata, "solution()"))) {
                assertEquals(
                        english.tiers(tag, deleted).size(),
                        korean.tiers(tag, deleted).size(),
                        tag);
            }
        }
        assertEquals(
                kata.files().readmeText().contains("<details>"),
                KOREAN.during(kata.files()::readmeText).contains("<details>"));
    }

    @Test
    void theMistakesAndTheFamiliesOfInputsAreTranslated() {
        assertKorean(names().map(KOREAN.during(kata::translations)::of));
    }

    @Test
    void eachSentenceInItsCodeIsTranslated() {
        Set<String> keys = KOREAN.during(kata::translations).sentences().keySet();
        assertEquals(
                List.of(),
                Bundle.list("katas/" + kata.id(), ".java").stream()
                        .filter(name -> name.matches(".*(/src/.*|Steps.java|Inputs.java)"))
                        .flatMap(name ->
                                LITERAL.matcher(joined(Bundle.read(name))).results())
                        .map(literal -> literal.group(1))
                        .filter(text -> text != null
                                && text.matches(".*[A-Za-z]{2},? [A-Za-z]{2}.*")
                                && !text.matches("(Given|When|Then|And) .*"))
                        .map(String::translateEscapes)
                        .filter(text -> keys.stream().noneMatch(key -> key.contains(text.strip())))
                        .distinct()
                        .toList());
    }

    @Test
    void noTranslationIsLeftOverOrDiffersFromThatOfAnotherKata() {
        String english = plain(Stream.concat(
                        Stream.concat(Bundle.list("katas/" + kata.id(), "").stream(), kata.files().features().stream())
                                .filter(name -> name.matches(".*\\.(java|jsh|feature)"))
                                .map(name -> joined(Bundle.read(name)).replace("\\n", " ")),
                        names())
                .collect(Collectors.joining(" ")));
        Map<String, String> ours = KOREAN.during(kata::translations).sentences();
        assertEquals(
                List.of(),
                ours.keySet().stream()
                        .filter(key -> !Stream.of(key.split("%[\\d$,.+-]*[sdfcn]", -1))
                                .allMatch(words -> english.contains(plain(words).replaceFirst("s$", ""))))
                        .toList());
        // A kata's code finds its sentences among those of all katas.
        Map<String, String> shared = new HashMap<>(ours);
        shared.keySet()
                .removeIf(key -> !Bundle.read(kata.files().name("ko.json")).contains('"' + key + "\":"));
        for (Kata other : Workbook.katas()) {
            KOREAN.during(other::translations)
                    .sentences()
                    .forEach((key, korean) ->
                            assertEquals(shared.getOrDefault(key, korean), korean, other.id() + ": " + key));
        }
    }

    @Test
    void aParticleAfterAHoleHasBothForms() {
        assertEquals(
                List.of(),
                KOREAN.during(kata::translations).sentences().values().stream()
                        .filter(SentenceTest::hasFixedParticle)
                        .toList());
    }

    /** The families that come from dice are named by the engine. */
    private Stream<String> names() {
        return Stream.concat(
                Stream.concat(kata.mistakes().stream(), kata.otherMistakes().stream())
                        .map(Mistake::habit),
                kata.cases().families().stream()
                        .map(Family::name)
                        .filter(any -> kata.cases().generator().isEmpty()));
    }

    private static void assertKorean(Stream<String> texts) {
        assertEquals(
                List.of(),
                texts.filter(text -> text.matches("(?s).*[a-z]{2}.*") && Language.of(text) != KOREAN)
                        .distinct()
                        .toList());
    }

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** The formatter breaks a long string in two. */
    private static String joined(String java) {
        return java.replaceAll("\"\\s*\\+\\s*\"", "");
    }

    private static String code(String java) {
        return java.replaceAll("//.*|/\\*(?s:.*?)\\*/|\\s", "");
    }

    private static String plain(String text) {
        return text.replaceAll("[^\\p{Alnum}]", "");
    }
}
