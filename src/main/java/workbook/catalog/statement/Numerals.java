package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes the regular expression for a range of whole numbers, since some puzzles give numbers as text. */
public final class Numerals {
    private Numerals() {}

    /** A number with fewer than {@code width} digits gets zeros in front. */
    public static String between(long least, long most, int width) {
        List<String> options = new ArrayList<>();
        if (least < 0) {
            options.add("-" + between(Math.max(1, -most), -least, width));
        }
        for (long first = Math.max(0, least); first <= most; ) {
            String digits = String.format(Locale.ROOT, "%0" + width + "d", first);
            long last = digits.length() > 18 ? most : Math.min(most, Long.parseLong("9".repeat(digits.length())));
            options.addAll(ofOneLength(digits, String.format(Locale.ROOT, "%0" + width + "d", last)));
            first = last + 1;
        }
        return either(options);
    }

    private static List<String> ofOneLength(String least, String most) {
        if (least.equals(most)) {
            return List.of(least);
        }
        int rest = least.length() - 1;
        char first = least.charAt(0);
        char last = most.charAt(0);
        if (first == last) {
            return List.of(first + either(ofOneLength(least.substring(1), most.substring(1))));
        }
        String endOfFirst = first + "9".repeat(rest);
        String startOfLast = last + "0".repeat(rest);
        boolean hasAllOfFirst = least.endsWith("0".repeat(rest));
        boolean hasAllOfLast = most.endsWith("9".repeat(rest));
        char from = hasAllOfFirst ? first : (char) (first + 1);
        char to = hasAllOfLast ? last : (char) (last - 1);
        List<String> options = new ArrayList<>(hasAllOfFirst ? List.of() : ofOneLength(least, endOfFirst));
        if (from <= to) {
            options.add((from == to ? "" + from : "[" + from + "-" + to + "]")
                    + (rest > 2 ? "\\d{" + rest + "}" : "\\d".repeat(rest)));
        }
        options.addAll(hasAllOfLast ? List.of() : ofOneLength(startOfLast, most));
        return options;
    }

    private static String either(List<String> options) {
        return options.size() == 1 ? options.get(0) : "(" + String.join("|", options) + ")";
    }
}
