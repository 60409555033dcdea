package workbook.book;

import java.util.List;
import workbook.contract.Prose;

/** All that the template of a kata's page is filled with. */
record Page(
        String id,
        String title,
        boolean optional,
        Readme readme,
        Tally tally,
        String trouble,
        List<Chapter> chapters,
        String reference,
        List<Svg.Paper> papers) {

    /** One feature. */
    record Chapter(String id, int number, String title, String text, List<Rule> rules) {}

    record Rule(
            String id,
            String sentence,
            String text,
            Tally tally,
            List<Case> examples,
            List<String> mistakes,
            String method) {}

    /** With more than two frames, an example can be stepped through. */
    record Case(String title, Result result, List<Svg.Drawing> frames, boolean steps, String gherkin, String jshell) {}

    record Tally(String style, String text) {
        static Tally of(List<Case> examples, String whose) {
            long passed = count(examples, "passed");
            long failed = count(examples, "failed");
            long others = examples.size() - passed - failed;
            return new Tally(
                    failed > 0 ? "failed" : others > 0 || passed == 0 ? "skipped" : "passed",
                    passed + " of " + Prose.count(examples.size(), "example") + " passed on " + whose
                            + (failed > 0 ? "; " + failed + " failed" : "")
                            + (others > 0 ? "; " + others + " skipped or not run" : ""));
        }

        private static long count(List<Case> examples, String style) {
            return examples.stream()
                    .filter(example -> example.result.style().equals(style))
                    .count();
        }
    }
}
