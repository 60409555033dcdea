package workbook.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes counts, and the pictures and tables under a Gherkin step, as the features have them. */
public final class Prose {
    private Prose() {}

    /** Gives "1 row" or "1,000 rows", for any noun of a kata's own. */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    public static String withPicture(String step, String picture) {
        return step + "\n" + ("\"\"\"\n" + picture + "\n\"\"\"").indent(2);
    }

    public static String withTable(String step, List<String> header, List<List<String>> body) {
        List<List<String>> rows = new ArrayList<>(body);
        rows.add(0, header);
        int[] widths = IntStream.range(0, header.size())
                .map(c ->
                        rows.stream().mapToInt(row -> row.get(c).length()).max().orElseThrow())
                .toArray();
        StringBuilder text = new StringBuilder(step).append('\n');
        for (List<String> row : rows) {
            text.append("  |");
            for (int c = 0; c < widths.length; c++) {
                text.append(' ')
                        .append(row.get(c))
                        .append(" ".repeat(widths[c] - row.get(c).length()));
                text.append(" |");
            }
            text.append('\n');
        }
        return text.toString();
    }
}
