package workbook.scenarios;

import java.util.List;

/** A scenario as it is written. Outside any {@code Rule:}, its rule is the feature's title. */
public record Scenario(String rule, String title, String file, int line, List<Step> steps) {

    /** {@code attachment} is the step's picture or table, or empty. */
    public record Step(int line, String text, String attachment) {}

    public String place() {
        return file + ":" + line;
    }
}
