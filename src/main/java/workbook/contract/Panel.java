package workbook.contract;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A picture under a title. */
public record Panel(String title, String picture) {
    private static final int SCREEN = 78;
    private static final int GAP = 3;

    /** Three panels of this width fit on an 80-column screen. */
    static final int THIRD = (SCREEN - 2 * GAP) / 3;

    /** Lays the panels out left to right, and goes on below when the screen is full. */
    public static String sideBySide(List<Panel> panels) {
        List<String> lines = new ArrayList<>();
        int top = 0;
        int left = 0;
        for (Panel panel : panels) {
            List<String> own = (panel.title + "\n" + panel.picture).lines().toList();
            int width = own.stream().mapToInt(String::length).max().orElse(0);
            if (left > 0 && left + width > SCREEN) {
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
            lines.set(top + i, line + " ".repeat(left - line.length()) + panel.get(i));
        }
    }
}
