package workbook.ui.book;

import java.util.List;
import java.util.stream.Stream;
import workbook.picture.Panel;
import workbook.scenarios.Scenario;
import workbook.text.Language;

/**
 * All that the template of a kata's page is filled with.
 *
 * @param chapters those about the puzzle's own rules
 * @param method those about one way to solve it, which the page folds away
 */
record Page(
        String id,
        String title,
        String judgesNames,
        boolean optional,
        Readme readme,
        String jshell,
        Status status,
        String tally,
        List<String> notes,
        List<SaveHistory> history,
        List<Chapter> chapters,
        List<Chapter> method,
        List<Svg.Drawing> legend,
        String reference,
        List<Svg.Paper> papers) {
    private static final int NAMED_AT_ONCE = 6;

    /** One feature. */
    record Chapter(String id, int number, String title, String text, List<Rule> rules) {
        Mark mark() {
            return Mark.of(rules.stream().map(Rule::mark));
        }
    }

    record Rule(String id, String sentence, String text, List<Case> examples, List<String> mistakes, String code) {
        Mark mark() {
            return Mark.of(examples.stream().map(example -> example.result.mark()));
        }
    }

    /** {@code frames} are by the rules, and {@code figures} compare the two results of an example that failed. */
    record Case(
            String id,
            String title,
            Result result,
            List<Svg.Drawing> frames,
            boolean stepped,
            List<Svg.Drawing> figures,
            List<Scenario.Step> steps,
            String jshell) {

        /** The width below which the pictures are hard to read, and so go above the text. */
        int least() {
            return frames.stream().mapToInt(Svg.Drawing::leastPixels).max().orElse(0);
        }

        /** Pictures in text stand in where no figure shows the result. */
        List<Panel> panels() {
            return frames.isEmpty() && figures.isEmpty() ? result.panels() : List.of();
        }
    }

    String file() {
        return Language.current().file(id + ".html");
    }

    boolean hasSteps() {
        return rules().stream().flatMap(rule -> rule.examples.stream()).anyMatch(Case::stepped);
    }

    private List<Rule> rules() {
        return Stream.concat(chapters.stream(), method.stream())
                .flatMap(chapter -> chapter.rules.stream())
                .toList();
    }

    List<Rule> firstToFix() {
        return toFix().limit(NAMED_AT_ONCE).toList();
    }

    List<Rule> moreToFix() {
        return toFix().skip(NAMED_AT_ONCE).toList();
    }

    /** A learner whose code fails there has written these methods, so nothing is given away. */
    boolean methodIsOpen() {
        return method.stream().anyMatch(chapter -> chapter.mark().needsWork());
    }

    private Stream<Rule> toFix() {
        return rules().stream().filter(rule -> rule.mark().needsWork());
    }
}
