package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import workbook.cli.Workbook;
import workbook.kata.Kata;
import workbook.kata.parts.Family;
import workbook.text.Literal;

/** The references of the shipped folders, against solvers that work in another way. */
class ShippedFoldersTest {
    private static final int INPUTS = 150;

    @Test
    void cache() {
        agree("cache", input -> {
            int size = (int) input[0];
            List<String> cities = Stream.of((String[]) input[1])
                    .map(city -> city.toLowerCase(Locale.ROOT))
                    .toList();
            // A look-up hits if fewer than size other cities were looked up since the last time.
            return IntStream.range(0, cities.size())
                    .map(i -> {
                        int last = cities.subList(0, i).lastIndexOf(cities.get(i));
                        return last >= 0 && Set.copyOf(cities.subList(last, i)).size() <= size ? 1 : 5;
                    })
                    .sum();
        });
    }

    @Test
    void compression() {
        agree("compression", input -> {
            String text = (String) input[0];
            return IntStream.rangeClosed(1, text.length())
                    .map(length -> Pattern.compile("(.{" + length + "})\\1*")
                            .matcher(text)
                            .replaceAll(run -> (run.group().length() == length
                                            ? ""
                                            : run.group().length() / length)
                                    + run.group(1))
                            .length())
                    .min()
                    .orElseThrow();
        });
    }

    @Test
    void reports() {
        agree("reports", input -> {
            Set<List<String>> reports = Stream.of((String[]) input[1])
                    .map(line -> List.of(line.split(" ")))
                    .collect(Collectors.toSet());
            Map<String, Long> reporters =
                    reports.stream().collect(Collectors.groupingBy(report -> report.get(1), Collectors.counting()));
            return Stream.of((String[]) input[0])
                    .mapToInt(id -> (int) reports.stream()
                            .filter(report ->
                                    report.get(0).equals(id) && reporters.get(report.get(1)) >= (int) input[2])
                            .count())
                    .toArray();
        });
    }

    private static void agree(String id, Function<Object[], Object> oracle) {
        Kata kata = Workbook.named(id);
        Random random = new Random(3);
        for (Family family : kata.cases().families().stream()
                .filter(each -> !each.fullSize())
                .toList()) {
            for (int i = 0; i < Math.min(family.count(), INPUTS); i++) {
                Object[] input = family.generator().apply(random);
                assertEquals(
                        Literal.of(oracle.apply(input)),
                        Literal.of(kata.reference().call(kata.solution(), input)),
                        Literal.of(input));
            }
        }
    }
}
