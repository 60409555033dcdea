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

class PlainPhrasesTest {
    @Test
    void editorsKnowEveryStepThatIsMadeAtRunTime() {
        List<String> patterns = Stream.of(PlainPhrases.class.getMethods())
                .map(PlainPhrasesTest::pattern)
                .toList();
        List<String> unknown = Workbook.katas().stream()
                .filter(Kata::usesPlainSteps)
                .flatMap(kata -> PlainSteps.of(kata).stream())
                .map(step -> step.sample())
                .filter(step -> patterns.stream().noneMatch(step::matches))
                .toList();
        assertEquals(List.of(), unknown);
    }

    private static String pattern(Method method) {
        return method.isAnnotationPresent(Given.class)
                ? method.getAnnotation(Given.class).value()
                : method.isAnnotationPresent(When.class)
                        ? method.getAnnotation(When.class).value()
                        : method.getAnnotation(Then.class).value();
    }
}
