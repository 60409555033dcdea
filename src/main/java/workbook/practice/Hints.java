package workbook.practice;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbook.contract.Kata;
import workbook.input.Bundle;

/** Reads a kata's {@code hints.md}: a heading with the tags of one or more rules, then a numbered list of tiers. */
final class Hints {
    private Hints() {}

    /** From a nudge to the method; empty for a tag that no heading has. */
    static List<String> of(Kata<?> kata, String tag) {
        String text = Bundle.read("katas/" + kata.id() + "/hints.md").replace("\r\n", "\n");
        return Arrays.stream(text.split("(?m)^## ", -1))
                .skip(1)
                .map(section -> List.of(section.split("(?m)^\\d\\. ", -1)))
                .filter(parts -> List.of(parts.get(0).strip().split(" ", -1)).contains(tag))
                .flatMap(parts -> parts.stream().skip(1))
                .map(Hints::forTheScreen)
                .toList();
    }

    /** Prose becomes one line, for the screen to break. Fenced code keeps its own lines. */
    private static String forTheScreen(String tier) {
        String[] parts = tier.split(" *```(java)?\n", -1);
        return IntStream.range(0, parts.length)
                .mapToObj(i -> i % 2 == 0 ? parts[i].strip().replaceAll("\\s+", " ") : parts[i].stripTrailing())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
