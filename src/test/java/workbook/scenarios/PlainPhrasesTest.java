package workbook.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import workbook.cli.Workbook;
import workbook.kata.Kata;
import workbook.text.Language;

class PlainPhrasesTest {
    @Test
    void editorsKnowEveryStepThatIsMadeAtRunTime() {
        List<String> patterns = Stream.of(PlainPhrases.class.getMethods())
                .flatMap(PlainPhrasesTest::patterns)
                .toList();
        List<String> unknown = Workbook.katas().stream()
                .filter(Kata::usesPlainSteps)
                .flatMap(kata -> Stream.of(Language.values())
                        .flatMap(language -> language.during(() -> PlainSteps.of(kata, true)).stream()))
                .map(step -> step.sample())
                .filter(step -> patterns.stream().noneMatch(step::matches))
                .toList();
        assertEquals(List.of(), unknown);
    }

    private static Stream<String> patterns(Method method) {
        return Stream.of(
                        Stream.of(method.getAnnotationsByType(Given.class)).map(Given::value),
                        Stream.of(method.getAnnotationsByType(When.class)).map(When::value),
                        Stream.of(method.getAnnotationsByType(Then.class)).map(Then::value))
                .flatMap(each -> each);
    }
}
