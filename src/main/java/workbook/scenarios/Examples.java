package workbook.scenarios;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.kata.parts.Example;
import workbook.text.BadInput;
import workbook.text.Language;

/** Looks scenarios up by their titles. */
public record Examples(Kata kata, List<FeatureFile> files) {
    private static final int SUGGESTIONS = 3;

    /** The titles that hold these words, in whatever case. */
    public List<String> titles(String words) {
        return FeatureFile.scenarios(files).stream()
                .map(Scenario::title)
                .filter(title -> plain(title).contains(plain(words)))
                .distinct()
                .toList();
    }

    /** {@code words} are a whole title, or a part that only one title has. */
    public Example load(String words) {
        String title = title(words);
        Scenario first = FeatureFile.scenarios(files).stream()
                .filter(scenario -> scenario.title().equals(title))
                .findFirst()
                .orElseThrow();
        return new Examples(kata, FeatureFile.keeping(files, first::equals))
                .loadAll()
                .values()
                .iterator()
                .next();
    }

    /** Runs every scenario on the reference. */
    public Map<Scenario, Example> loadAll() {
        List<ScenarioState> states = new ArrayList<>();
        List<Outcome> outcomes =
                Cucumber.requireNoInvalid(Cucumber.run(kata, files, kata.reference(), OwnPhrases.NONE, states::add));
        Map<Scenario, Example> examples = new LinkedHashMap<>();
        for (int i = 0; i < outcomes.size(); i++) {
            Scenario scenario = outcomes.get(i).scenario();
            examples.put(scenario, states.get(i).asExample(scenario.gherkin()));
        }
        return examples;
    }

    private String title(String words) {
        List<String> matches = titles(words).isEmpty() ? titlesInOtherLanguages(words) : titles(words);
        if (matches.isEmpty()) {
            throw new BadInput(message(
                    "scenarios.noSuchTitle", kata.id(), words, listed(Nearest.to(words, titles(""), SUGGESTIONS))));
        }
        return matches.stream()
                .filter(title -> matches.size() == 1 || plain(title).equals(plain(words)))
                .findFirst()
                .orElseThrow(
                        () -> new BadInput(message("scenarios.severalTitles", matches.size(), words, listed(matches))));
    }

    /** A script may name one of the kata's scenarios in another language. A whole title wins over a part of one. */
    private List<String> titlesInOtherLanguages(String words) {
        List<Scenario> named = Stream.of(Language.values())
                .flatMap(language -> FeatureFile.scenarios(language.during(() -> FeatureFile.of(kata))).stream())
                .filter(scenario -> plain(scenario.title()).contains(plain(words)))
                .toList();
        List<Scenario> whole = named.stream()
                .filter(scenario -> plain(scenario.title()).equals(plain(words)))
                .toList();
        Set<String> places =
                (whole.isEmpty() ? named : whole).stream().map(Scenario::place).collect(Collectors.toSet());
        return FeatureFile.scenarios(files).stream()
                .filter(scenario -> places.contains(scenario.place()))
                .map(Scenario::title)
                .distinct()
                .toList();
    }

    private static String listed(List<String> titles) {
        return titles.stream().limit(SUGGESTIONS).map(title -> "\n  " + title).collect(Collectors.joining());
    }

    private static String plain(String title) {
        return title.strip()
                .replaceFirst("^(Scenario|시나리오): *", "")
                .replaceAll("\\s+", " ")
                .toLowerCase(Locale.ROOT);
    }
}
