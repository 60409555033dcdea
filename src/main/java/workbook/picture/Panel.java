package workbook.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import workbook.text.TextWidth;

/** A picture under a title. */
public record Panel(String title, String picture) {

    /** Pictures are indented by two. */
    private static final int ROOM = TextWidth.SCREEN - 2;

    private static final int GAP = 3;

    /** Three panels of this width fit on the screen. */
    static final int THIRD = (ROOM - 2 * GAP) / 3;

    /** The start of a text, in at most so many rows and columns. */
    public static String cropped(String text, int rows, int columns) {
        boolean tall = text.lines().count() > rows;
        return text.lines()
                .limit(tall ? rows - 1 : rows)
                .map(line -> TextWidth.cut(line, columns))
                .collect(Collectors.joining("\n", "", tall ? "\n..." : ""));
    }

    /** How many panels of this width fit side by side. */
    public static int fitting(int width) {
        return (ROOM + GAP) / (width + GAP);
    }

    /** Lays the panels out left to right, and goes on below when the screen is full. */
    public static String sideBySide(List<Panel> panels) {
        List<String> lines = new ArrayList<>();
        int top = 0;
        int left = 0;
        for (Panel panel : panels) {
            List<String> own = (panel.title + "\n" + panel.picture).lines().toList();
            int width = own.stream().mapToInt(TextWidth::of).max().orElse(0);
            if (left > 0 && left + width > ROOM) {
                lines.add("");
                top = lines.size();
                left = 0;
            }
            paste(own, lines, top, left);
            left += width + GAP;
        }
        return lines.stream().map(String::stripTrailing).collect(Collectors.joining("\n"));
    }

    private static void paste(List<String> panel, List<String> lines, int top, int left) {
        for (int i = 0; i < panel.size(); i++) {
            if (top + i == lines.size()) {
                lines.add("");
            }
            String line = lines.get(top + i);
            lines.set(top + i, line + " ".repeat(left - TextWidth.of(line)) + panel.get(i));
        }
    }
}
