package workbook.scenarios;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds what someone most likely meant, by the share of letter pairs that two texts have in common. */
final class Nearest {
    private Nearest() {}

    static List<String> to(String typed, Collection<String> known, int count) {
        Set<String> wanted = pairs(typed);
        return known.stream()
                .sorted(Comparator.comparingDouble(text -> -likeness(wanted, pairs(text))))
                .limit(count)
                .toList();
    }

    private static double likeness(Set<String> these, Set<String> those) {
        return (double) these.stream().filter(those::contains).count() / (these.size() + those.size());
    }

    private static Set<String> pairs(String text) {
        String plain = " " + text.toLowerCase(Locale.ROOT).replaceAll("\\d+", "0") + " ";
        return IntStream.range(1, plain.length())
                .mapToObj(i -> plain.substring(i - 1, i + 1))
                .collect(Collectors.toSet());
    }
}
