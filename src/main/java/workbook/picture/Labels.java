package workbook.picture;

import static workbook.text.Messages.message;

/** What the pictures of a {@link Mismatch} call the scenario's result and the solver's result. */
public record Labels(String expected, String actual) {
    /** The scenario is right, and the learner's code is wrong. */
    public static Labels codeIsWrong() {
        return new Labels(message("picture.expected"), message("picture.yours"));
    }
    /** The solver is the reference, so the learner's scenario is wrong. */
    public static Labels scenarioIsWrong() {
        return new Labels(message("picture.youWrote"), message("picture.byTheRules"));
    }
}
