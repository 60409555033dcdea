package workbook.check;

import static workbook.text.Messages.message;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Verdict;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Format;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Term;
import workbook.kata.LimitLines;
import workbook.kata.Oracle;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.Messages;
import workbook.text.TextWidth;

/** A hunt that could make hardly any legal input says next to nothing. That is an error, unless the puzzle has no more inputs. */
final class TooFewInputs {

    private TooFewInputs() {}

    /** Throws {@link BadInput} with the line that the user has to supply. */
    static void refuse(Coverage coverage, LimitLines lines) {
        Optional<Limit> narrowest = lines.guessed().stream()
                .filter(limit -> limit instanceof Limit.OneOf
                        || limit instanceof Format
                        || (limit instanceof Chain chain
                                && chain.terms().get(chain.signs().size()).isConstant()))
                .min(Comparator.comparing(Chain.class::isInstance));
        int dropped = coverage.dropped().entrySet().stream()
                .filter(drop -> drop.getKey() != Oracle.Drop.TOO_SLOW)
                .mapToInt(Map.Entry::getValue)
                .sum();
        if (coverage.made() >= Coverage.FEW_INPUTS || (narrowest.isEmpty() && dropped < Coverage.FEW_INPUTS)) {
            return;
        }
        String cause = dropped >= Coverage.FEW_INPUTS
                ? message("limits.mostAreIllegal") + unread(lines)
                : lineToSupply(narrowest.orElseThrow());
        throw new BadInput(message("limits.tooFewInputs", Messages.count(coverage.made(), "newInput")) + " " + cause
                + "\n" + lines.howToCorrect());
    }

    /** Code that passes the examples hardly ever crashes on most legal inputs. Those break a line that was not understood. */
    static void refuseIfMostCrash(List<Trial> failures, Stream<Trial> further, LimitLines lines) {
        Predicate<Trial> crashes = trial -> trial.verdict() == Verdict.CRASH && !trial.isCostly();
        if (!lines.unread().isEmpty()
                && !failures.isEmpty()
                && failures.stream().allMatch(crashes)
                && further.mapToLong(trial -> crashes.test(trial) ? 1 : -1).sum() > 0) {
            throw mostCrash(Collections.min(failures, Comparator.comparing(Trial::input)), lines);
        }
    }

    private static BadInput mostCrash(Trial crash, LimitLines lines) {
        return new BadInput(
                message("limits.mostCrash", Literal.shortened(crash.input().arguments(), TextWidth.SCREEN)) + "\n"
                        + crash.theirs().fault().orElseThrow().getMessage() + "\n" + message("limits.probablyIllegal")
                        + unread(lines) + "\n" + lines.howToCorrect());
    }

    private static String unread(LimitLines lines) {
        return lines.unread().stream().map(line -> "\n  " + line).collect(Collectors.joining());
    }

    private static String lineToSupply(Limit guessed) {
        if (guessed instanceof Chain chain) {
            Term measure = chain.measures().findFirst().orElseThrow();
            return message(
                    "limits.supplyRange",
                    measure,
                    Chain.between(new Term.Constant(1), measure, new Term.Constant(1_000)));
        }
        return message("limits.supplyFormat", guessed.part());
    }
}
