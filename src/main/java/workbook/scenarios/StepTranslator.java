package workbook.scenarios;

import io.cucumber.cucumberexpressions.Argument;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import workbook.kata.Kata;
import workbook.scenarios.KataSteps.Definition;
import workbook.text.Language;
import workbook.text.Sentence;

/**
 * Says a kata's steps in the learner's language. The values of a step move into the other phrase of the same
 * definition, so that a scenario and its data exist only once.
 */
public record StepTranslator(Kata kata) {
    /** In a Cucumber expression: an escaped letter, a parameter, an optional text, and a choice of words. */
    private static final Pattern SPECIAL =
            Pattern.compile("\\\\(.)|(\\{[^}]*})|\\(([^)]*)\\)|([^\\s{}/\\\\]+)(?:/[^\\s{}/]+)+");

    /** Words that have no phrase in the learner's language stay as they are. */
    public String words(String words) {
        KataSteps steps = KataSteps.of(kata);
        for (var entry : new Phrases(kata).expressions().entrySet()) {
            Optional<List<Argument<?>>> values = entry.getValue().match(words);
            if (values.isPresent()) {
                return steps.twinOf(entry.getKey())
                        .filter(twin -> !twin.pattern().matches("\\^.*|.*\\$"))
                        .map(twin -> fill(twin, values.get()))
                        .orElse(words);
            }
        }
        return words;
    }

    /** Translates the steps that the workbook has written for a failing input. */
    public String steps(String english) {
        if (Language.current() == Language.ENGLISH) {
            return english;
        }
        return FeatureFile.translated("", "Feature:\nScenario:\n" + english, kata).scenarios().get(0).steps().stream()
                .map(step -> step.text() + "\n" + step.fenced().indent(2))
                .collect(Collectors.joining());
    }

    private String fill(Definition twin, List<Argument<?>> arguments) {
        String template = SPECIAL.matcher(twin.pattern().replace("%", "%%"))
                .replaceAll(part -> Matcher.quoteReplacement(inTemplate(part)));
        // A plain step holds an argument as it is. Only a kata's own steps have values that are words.
        List<String> values = arguments.stream()
                .map(argument -> String.valueOf(argument.getGroup().getValue()))
                .map(value -> twin.isPlain() ? value : kata.translations().ofFilled(value))
                .toList();
        return new Sentence(template).fillWithText(values);
    }

    /** A parameter becomes a hole. A particle keeps both its forms, because the value before it chooses one. */
    private static String inTemplate(MatchResult special) {
        if (special.group(2) != null) {
            return "%s";
        }
        if (Sentence.isParticle(special.group())) {
            return special.group();
        }
        return special.group(1) != null
                ? special.group(1)
                : Objects.requireNonNullElse(special.group(3), special.group(4));
    }
}
