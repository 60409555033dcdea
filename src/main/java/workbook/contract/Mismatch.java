package workbook.contract;

import java.util.List;

/** A solver's result differs from the scenario's: how, in a sentence and in pictures. */
public final class Mismatch extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final String sentence;
    private final String result;
    private final transient List<Panel> panels;

    /** One panel is titled "Expected" and one "Yours", if there is anything to draw. */
    public Mismatch(String sentence, List<Panel> panels) {
        this(sentence, "the outcome is as drawn", panels);
    }

    /** For a result that no panel shows. {@code result} puts the solver's in words, such as "4 blocks pop". */
    public Mismatch(String sentence, String result, List<Panel> panels) {
        this.sentence = sentence;
        this.result = result;
        this.panels = panels;
    }

    public String sentence() {
        return sentence;
    }

    public List<Panel> panels() {
        return panels;
    }

    public String pictures() {
        return Panel.sideBySide(panels);
    }

    /** For when the solver is the reference, so that it is the scenario that is wrong. */
    public String sentenceByTheRules() {
        return "By the rules, " + result + ".";
    }

    public List<Panel> panelsByTheRules() {
        return panels.stream()
                .map(panel -> new Panel(
                        panel.title().replace("Expected", "You wrote").replace("Yours", "By the rules"),
                        // In a strip they name rows, whose width must stay.
                        panel.picture().replace("Expected", "Written ").replace("Yours   ", "By rules")))
                .toList();
    }

    /** What Maven and Cucumber's report show. */
    @Override
    public String getMessage() {
        return sentence + "\n\n" + pictures();
    }
}
