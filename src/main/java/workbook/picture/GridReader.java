package workbook.picture;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbook.text.BadInput;
import workbook.text.Literal;

/** Reads what {@link Grid} draws. The row and column numbers may be left out. */
public final class GridReader {
    private static final Pattern NUMBERED_ROW = Pattern.compile("\\s*(\\d+)\\s*\\|(.*)");

    private GridReader() {}

    /** {@code cells} turns the text of one row into its values. */
    public static int[][] read(String picture, Function<String, int[]> cells) {
        List<String> lines = picture.lines().toList();
        boolean numbered = lines.stream().anyMatch(NUMBERED_ROW.asMatchPredicate());
        List<int[]> rows = new ArrayList<>();
        int header = -1;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.isBlank()) {
                continue;
            }
            if (numbered && rows.isEmpty() && header < 0 && !line.contains("|")) {
                header = i;
                continue;
            }
            int[] row = BadInput.inRow(i + 1, () -> cells.apply(numbered ? afterNumber(line, rows.size()) : line));
            if (!rows.isEmpty() && row.length != rows.get(0).length) {
                throw new BadInput(
                        message("picture.unevenRow", Literal.cut(line.strip(), 40), row.length, rows.get(0).length),
                        i + 1);
            }
            rows.add(row);
        }
        if (rows.isEmpty()) {
            throw new BadInput(message("picture.pictureIsBlank"));
        }
        if (header >= 0) {
            checkHeader(lines.get(header), rows.get(0).length, header + 1);
        }
        return rows.toArray(int[][]::new);
    }

    private static String afterNumber(String line, int row) {
        Matcher matcher = NUMBERED_ROW.matcher(line);
        if (!matcher.matches() || !matcher.group(1).equals(Integer.toString(row))) {
            throw new BadInput(message("picture.wrongRowNumber", row));
        }
        return matcher.group(2);
    }

    private static void checkHeader(String line, int width, int row) {
        String numbers = IntStream.range(0, width).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        if (!line.strip().replaceAll("\\s+", " ").equals(numbers)) {
            throw new BadInput(message("picture.wrongColumnNumbers", width - 1), row);
        }
    }
}
