package workbook.scenarios;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import workbook.code.Place;
import workbook.kata.Kata;
import workbook.kata.KataFiles;

/** Finds the rules of a kata that have no example. */
public final class EmptyRules {
    private EmptyRules() {}

    /** Each such rule's sentence, by its place. */
    public static Map<Place, String> of(Kata kata) {
        KataFiles files = kata.files();
        Map<Place, String> empty = new LinkedHashMap<>();
        for (String name : files.features()) {
            Gherkin.parse(name, files.read(name)).ifPresent(feature -> {
                NavigableMap<Integer, Scenario.Rule> rules =
                        new TreeMap<>(new Outline(name, feature, Optional.empty()).rulesByLine());
                Set<Integer> used = feature.getPickles().stream()
                        .map(pickle -> rules.floorKey(pickle.getLocation().getLine()))
                        .collect(Collectors.toSet());
                if (rules.size() > 1) {
                    rules.pollFirstEntry(); // the feature stands in for a rule only where it has none
                }
                rules.keySet().removeAll(used);
                rules.forEach((line, rule) -> empty.put(new Place(Path.of(name), line, 0), rule.sentence()));
            });
        }
        return empty;
    }
}
