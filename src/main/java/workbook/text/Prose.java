package workbook.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes counts, and the pictures and tables under a Gherkin step, as the features have them. */
public final class Prose {
    private Prose() {}

    /** Gives "1 row" or "1,000 rows", for any noun of a kata's own. Its translation has the key "%,d rows". */
    public static String count(long count, String noun) {
        String many = "%,d " + noun + "s";
        return Translations.say(count == 1 && Translations.lookUp(many).equals(many) ? "%,d " + noun : many, count);
    }

    public static String withPicture(String step, String picture) {
        return step + "\n" + ("\"\"\"\n" + picture + "\n\"\"\"").indent(2);
    }

    public static String withTable(String step, List<String> header, List<List<String>> body) {
        List<List<String>> rows = new ArrayList<>(body);
        rows.add(0, header);
        return step + "\n" + table(rows).indent(2);
    }

    /** A Gherkin table whose columns are straight on a terminal. */
    public static String table(List<List<String>> rows) {
        List<List<String>> cells = rows.stream()
                .map(row -> row.stream()
                        .map(cell ->
                                cell.replace("\\", "\\\\").replace("|", "\\|").replace("\n", "\\n"))
                        .toList())
                .toList();
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> cells.stream()
                        .mapToInt(row -> TextWidth.of(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        return cells.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> TextWidth.padded(row.get(column), widths[column]))
                        .collect(Collectors.joining(" | ", "| ", " |")))
                .collect(Collectors.joining("\n"));
    }
}
