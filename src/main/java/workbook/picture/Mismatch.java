package workbook.picture;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A solver's result differs from the scenario's: how, in a sentence and in pictures. */
public final class Mismatch extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final String sentence;
    private final String result;
    private final transient Function<Labels, List<Panel>> drawing;
    private final transient List<Panel> panels;
    private final transient Function<Labels, List<Frame>> figures;

    /** The pictures are the same whoever is wrong. For those that show the two results, use {@link #drawn}. */
    public Mismatch(String sentence, List<Panel> panels) {
        this(sentence, message("picture.asDrawn"), panels);
    }

    /** For a result that no panel shows. {@code result} puts the solver's in words, such as "4 blocks pop". */
    public Mismatch(String sentence, String result, List<Panel> panels) {
        this(sentence, result, labels -> panels);
    }

    private Mismatch(String sentence, String result, Function<Labels, List<Panel>> drawing) {
        this(sentence, result, drawing, labels -> List.of());
    }

    private Mismatch(
            String sentence,
            String result,
            Function<Labels, List<Panel>> drawing,
            Function<Labels, List<Frame>> figures) {
        this.figures = figures;
        this.sentence = sentence;
        this.result = result;
        this.drawing = drawing;
        this.panels = drawing.apply(Labels.codeIsWrong());
    }

    /** {@code drawing} draws both results under the labels that it is given. It may be called again later. */
    public static Mismatch drawn(String sentence, String result, Function<Labels, List<Panel>> drawing) {
        return new Mismatch(sentence, result, drawing);
    }

    public static Mismatch drawn(String sentence, Function<Labels, List<Panel>> drawing) {
        return new Mismatch(sentence, message("picture.asDrawn"), drawing);
    }

    /** The same mismatch, with more words before its sentence. */
    public Mismatch startingWith(String words) {
        return new Mismatch(words + sentence, result, drawing, figures);
    }

    /** The same mismatch, with more pictures before its own. */
    public Mismatch after(List<Panel> first) {
        return new Mismatch(
                sentence,
                result,
                labels -> Stream.concat(first.stream(), drawing.apply(labels).stream())
                        .toList(),
                figures);
    }

    /** The same mismatch, with both results also drawn for the book. */
    public Mismatch withFigures(Function<Labels, List<Frame>> drawn) {
        return new Mismatch(sentence, result, drawing, drawn);
    }

    /** Empty where the sentence says all, as for a wrong count. */
    public List<Frame> figures(Labels labels) {
        return figures.apply(labels);
    }

    public String sentence() {
        return sentence;
    }

    /** The solver's result in words, such as "4 blocks pop". */
    public String result() {
        return result;
    }

    public List<Panel> panels() {
        return panels;
    }

    public String pictures() {
        return Panel.sideBySide(panels);
    }

    /** For when the solver is the reference, so that it is the scenario that is wrong. */
    public String sentenceByTheRules() {
        return message("picture.sentenceByTheRules", result);
    }

    public List<Panel> panelsByTheRules() {
        return drawing.apply(Labels.scenarioIsWrong());
    }

    /** What Maven and Cucumber's report show. */
    @Override
    public String getMessage() {
        return sentence + "\n\n" + pictures();
    }
}
