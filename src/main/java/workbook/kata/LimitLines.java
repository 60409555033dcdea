package workbook.kata;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Limits;

/**
 * A puzzle's limits, and where they come from.
 *
 * @param file the file or the statement, or else the file that has the examples
 * @param guessed those of the limits that nobody has stated
 * @param unpromised what all the examples have in common, and inputs may break
 * @param unread the lines of the statement that were not understood
 * @param lineNumbers where each limit stands, if they come from a file of limits
 * @param draft the file to which they have just been saved
 */
public record LimitLines(
        Path file,
        LimitLines.Basis basis,
        Limits limits,
        List<Limit> guessed,
        List<Limit> unpromised,
        List<String> unread,
        Map<Limit, Integer> lineNumbers,
        Optional<Path> draft) {

    public enum Basis {
        /** A file of limits without the mark of a draft. */
        CONFIRMED,
        DRAFT,
        STATEMENT,
        EXAMPLES,
        TYPES
    }

    public List<Limit> stated() {
        return limits.all().stream().filter(limit -> !guessed.contains(limit)).toList();
    }

    public LimitLines savedIn(Path saved) {
        return new LimitLines(file, basis, limits, guessed, unpromised, unread, lineNumbers, Optional.of(saved));
    }

    public String howToCorrect() {
        return draft.map(saved -> message("limits.saved", saved))
                .orElse(lineNumbers.isEmpty() ? message("limits.howToCorrect") : message("check.correctLimits", file));
    }

    /** Whether anybody has said how large an input can be. */
    public boolean hasSizes() {
        return stated().stream().anyMatch(Chain.class::isInstance);
    }

    /** The parts for which inputs only have what the examples have: the same texts, or no larger sizes. */
    public List<String> asInTheExamples() {
        return guessed.stream()
                .filter(limit -> limit instanceof Limit.OneOf
                        || (limit instanceof Chain chain
                                && chain.signs().size() > 1
                                && chain.terms().get(2).isConstant()))
                .map(limit -> limit instanceof Chain chain
                        ? chain.terms().get(1).toString()
                        : limit.part().text())
                .toList();
    }

    String placeOf(Limit limit) {
        return lineNumbers.containsKey(limit) ? file + ":" + lineNumbers.get(limit) : file.toString();
    }
}
