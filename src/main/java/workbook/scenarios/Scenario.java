package workbook.scenarios;

import static workbook.text.Messages.message;

import java.util.List;
import workbook.text.Bundle;
import workbook.text.Keyword;

/** A scenario as it is written. A JUnit test is described in the same way, with its lines of Java as the steps. */
public record Scenario(Scenario.Kind kind, Rule rule, String title, String file, int line, List<Step> steps) {

    /**
     * Outside any {@code Rule:}, the feature stands in for it.
     *
     * @param keyword the word before its colon, in the feature's language
     * @param tag the first of its tags, or empty
     * @param text the prose under the heading, or empty
     */
    public record Rule(String keyword, String sentence, String tag, String text) {
        /** What a JUnit test has in place of a rule. */
        public static Rule none() {
            return new Rule("", message("scenarios.junitTest"), "", "");
        }

        /** The judge's own examples, which speak of no rule in particular. */
        public boolean isOfficial() {
            return tag.equals("@official");
        }

        public String heading() {
            return keyword.isEmpty() ? sentence : keyword + ": " + sentence;
        }
    }

    public enum Kind {
        GHERKIN,
        JUNIT
    }

    /** What a step's keyword means, in any language. "And" and "But" mean what the step before them does. */
    public enum Role {
        GIVEN,
        WHEN,
        THEN,
        /** The keyword is a star. */
        UNSAID
    }

    /** {@code attachment} is the step's picture or table, or empty. */
    public record Step(int line, String keyword, String words, String attachment, Role role) {
        public Step(int line, String keyword, String words, String attachment) {
            this(line, keyword, words, attachment, Role.UNSAID);
        }

        public String text() {
            return keyword + words;
        }

        /** The attachment as it stands in a file. */
        public String fenced() {
            return attachment.isEmpty() || attachment.startsWith("|")
                    ? attachment
                    : "\"\"\"\n" + attachment + "\n\"\"\"";
        }
    }

    public String gherkin() {
        StringBuilder text = new StringBuilder(Keyword.SCENARIO.heading(title) + "\n");
        steps.forEach(
                step -> text.append(step.text().indent(2)).append(step.fenced().indent(4)));
        return text.toString().stripTrailing();
    }

    public boolean isJunit() {
        return kind == Kind.JUNIT;
    }

    public String place() {
        return file + ":" + line;
    }

    /** The scenario's place for the screen. It opens from the current folder, also if the file is one that the jar carries. */
    public String link() {
        return link(line);
    }

    /** As {@link #link()}, for another line of its file. */
    public String link(int otherLine) {
        return (FeatureFile.isOurs(file) ? Bundle.onDisk(FeatureFile.inTheJar(file)) : file) + ":" + otherLine;
    }
}
