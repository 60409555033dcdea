package workbook.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import workbook.contract.BadInput;
import workbook.contract.Example;
import workbook.contract.Kata;
import workbook.solution.Solver;

/** Looks scenarios up by their titles. */
public record Examples(Kata<?> kata, List<FeatureFile> files) {
    private static final int SUGGESTIONS = 3;

    /** The titles that hold these words, in whatever case. */
    public List<String> titles(String words) {
        return files.stream()
                .flatMap(file -> file.scenarios().stream())
                .map(Scenario::title)
                .filter(title -> plain(title).contains(plain(words)))
                .distinct()
                .toList();
    }

    /** {@code words} are a whole title, or a part that only one title has. */
    public Example load(String words) {
        String title = title(words);
        FeatureFile alone = files.stream()
                .flatMap(file -> file.scenarios().stream()
                        .filter(scenario -> scenario.title().equals(title))
                        .map(scenario -> file.only(scenario.line())))
                .findFirst()
                .orElseThrow();
        List<Object> steps = new ArrayList<>();
        Cucumber.withoutSlips(Cucumber.run(kata, List.of(alone), Solver.reference(kata), steps::add));
        return new Example(alone.scenarios().get(0).gherkin(), steps.get(0));
    }

    private String title(String words) {
        List<String> matches = titles(words);
        if (matches.isEmpty()) {
            throw new BadInput("No " + kata.id() + " scenario is called \"" + words + "\". The nearest are:"
                    + listed(Nearest.to(words, titles(""), SUGGESTIONS)));
        }
        return matches.stream()
                .filter(title -> matches.size() == 1 || plain(title).equals(plain(words)))
                .findFirst()
                .orElseThrow(() -> new BadInput(matches.size() + " titles hold \"" + words
                        + "\". Give more of the one you mean, such as:" + listed(matches)));
    }

    private static String listed(List<String> titles) {
        return titles.stream().limit(SUGGESTIONS).map(title -> "\n  " + title).collect(Collectors.joining());
    }

    private static String plain(String title) {
        return title.strip()
                .replaceFirst("^Scenario: *", "")
                .replaceAll("\\s+", " ")
                .toLowerCase(Locale.ROOT);
    }
}
