package workbook.practice;

import java.util.Arrays;
import java.util.List;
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
                .map(tier -> tier.strip().replaceAll("\\s+", " "))
                .toList();
    }
}
