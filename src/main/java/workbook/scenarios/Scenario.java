package workbook.scenarios;

import java.util.List;

/** A scenario as it is written. */
public record Scenario(Rule rule, String title, String file, int line, List<Step> steps) {

    /**
     * Outside any {@code Rule:}, the feature stands in for it.
     *
     * @param heading the line that opens it, with its keyword
     * @param tag the first of its tags, or empty
     * @param text the prose under the heading, or empty
     */
    public record Rule(String heading, String tag, String text) {
        /** The heading without its keyword. */
        public String sentence() {
            return heading.substring(heading.indexOf(':') + 1).strip();
        }
    }

    /** {@code attachment} is the step's picture or table, or empty. */
    public record Step(int line, String keyword, String words, String attachment) {
        public String text() {
            return keyword + words;
        }
    }

    public String place() {
        return file + ":" + line;
    }
}
