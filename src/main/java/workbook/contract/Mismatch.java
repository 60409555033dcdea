package workbook.contract;

import java.util.List;

/** A solver's result differs from the scenario's: how, in a sentence and in pictures. */
public final class Mismatch extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final String sentence;
    private final String pictures;

    public Mismatch(String sentence, List<Panel> panels) {
        this.sentence = sentence;
        this.pictures = Panel.sideBySide(panels);
    }

    public String sentence() {
        return sentence;
    }

    public String pictures() {
        return pictures;
    }

    /** What Maven and Cucumber's report show. */
    @Override
    public String getMessage() {
        return sentence + "\n\n" + pictures;
    }
}
