package workbook.scenarios;

import static workbook.text.Messages.message;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.text.BadInput;

/**
 * Finds steps in the prose under a heading. Gherkin takes any line that it does not know for prose, so a missing colon
 * or a small letter would hide a whole scenario. Ordinary sentences and lists are left alone.
 */
final class LostSteps {
    private static final Pattern SENTENCE = Pattern.compile(".*[.,;!?\u3002]");

    private final String file;
    private final List<String> lines;
    private final Predicate<String> isPhrase;
    private final GherkinDialect dialect;
    private final GherkinDialect english = GherkinDialects.getDialect("en").orElseThrow();

    /** {@code isPhrase} says whether the kata has a step with these words. */
    LostSteps(String file, List<String> lines, String language, Predicate<String> isPhrase) {
        this.file = file;
        this.lines = lines.stream().map(String::strip).toList();
        this.isPhrase = isPhrase;
        this.dialect = GherkinDialects.getDialect(language).orElseThrow();
    }

    boolean isOutline(String keyword) {
        return dialect.getScenarioOutlineKeywords().contains(keyword);
    }

    /** {@code takesSteps} says that the heading is a scenario's or a background's. */
    void refuseIn(String description, int headingLine, boolean takesSteps) {
        List<String> prose = description
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        for (int i = 0; i < prose.size(); i++) {
            if (isStep(prose, i) || (takesSteps && isStepWithoutItsKeyword(prose, i))) {
                throw explain(prose, i, headingLine, takesSteps);
            }
            if (takesSteps && prose.get(i).matches("\\|.*\\||\"\"\"")) {
                throw at(prose, i, headingLine, message("scenarios.attachmentWithoutStep"));
            }
        }
    }

    /** The words are one of the kata's phrases, or the line is under a scenario's heading, or a Then follows it. */
    private boolean isStep(List<String> prose, int i) {
        if (wordsAfter(GherkinDialect::getStepKeywords, prose.get(i)).anyMatch(isPhrase)) {
            return true;
        }
        if (i > 0
                && looksLikeStep(prose.get(i))
                && headingMeant(prose.get(i - 1)).isPresent()
                && !SENTENCE.matcher(prose.get(i - 1)).matches()) {
            return true;
        }
        return looksLikeStep(prose.get(i))
                && prose.stream()
                        .skip(i + 1L)
                        .takeWhile(this::looksLikeStep)
                        .anyMatch(line -> startsWith(GherkinDialect::getThenKeywords, line));
    }

    /** The keyword is missing, misspelt, or in small letters. */
    private boolean isStepWithoutItsKeyword(List<String> prose, int i) {
        String line = prose.get(i);
        return (prose.size() == 1 && looksLikeStep(line))
                || isPhrase.test(line)
                || isPhrase.test(line.substring(line.indexOf(' ') + 1));
    }

    private boolean looksLikeStep(String line) {
        return !line.startsWith("*")
                && startsWith(GherkinDialect::getStepKeywords, line)
                && !SENTENCE.matcher(line).matches();
    }

    private BadInput explain(List<String> prose, int step, int headingLine, boolean takesSteps) {
        int first = step;
        while (first > 0 && startsWith(GherkinDialect::getStepKeywords, prose.get(first - 1))) {
            first--;
        }
        Optional<String> heading = first == 0 ? Optional.empty() : headingMeant(prose.get(first - 1));
        if (heading.isPresent()) {
            return at(prose, first - 1, headingLine, message("scenarios.misspeltHeading", heading.get()));
        }
        String cause = takesSteps
                ? message(
                        "scenarios.misspeltKeyword",
                        usual(dialect.getGivenKeywords()),
                        usual(dialect.getWhenKeywords()),
                        usual(dialect.getThenKeywords()),
                        usual(dialect.getAndKeywords()))
                : message("scenarios.stepWithoutScenario", usual(dialect.getScenarioKeywords()));
        return at(prose, step, headingLine, cause);
    }

    private Optional<String> headingMeant(String line) {
        return Stream.of(
                        dialect.getScenarioOutlineKeywords(),
                        dialect.getScenarioKeywords(),
                        dialect.getBackgroundKeywords())
                .flatMap(List::stream)
                .filter(keyword -> line.regionMatches(true, 0, keyword, 0, keyword.length()))
                .findFirst();
    }

    private boolean startsWith(Function<GherkinDialect, List<String>> keywords, String line) {
        return wordsAfter(keywords, line).findAny().isPresent();
    }

    /** Our phrases are English, so people mix English keywords into every dialect. */
    private Stream<String> wordsAfter(Function<GherkinDialect, List<String>> keywords, String line) {
        return Stream.of(dialect, english)
                .flatMap(language -> keywords.apply(language).stream())
                .filter(keyword -> line.regionMatches(true, 0, keyword, 0, keyword.length()))
                .map(keyword -> line.substring(keyword.length()).strip());
    }

    /** The prose has no line numbers, and lacks the comments between its lines. */
    private BadInput at(List<String> prose, int index, int headingLine, String cause) {
        int line = headingLine;
        for (String text : prose.subList(0, index + 1)) {
            line += lines.subList(line, lines.size()).indexOf(text) + 1;
        }
        return new BadInput(file + ":" + line + ": " + cause);
    }

    private static String usual(List<String> keywords) {
        return keywords.get(keywords.size() - 1).strip();
    }
}
