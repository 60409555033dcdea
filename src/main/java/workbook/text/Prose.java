package workbook.text;

import io.cucumber.datatable.DataTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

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
        return step + "\n"
                + DataTable.create(rows)
                        .toString()
                        .stripTrailing()
                        .stripIndent()
                        .indent(2);
    }
}
