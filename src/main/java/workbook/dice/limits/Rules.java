package workbook.dice.limits;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.dice.limits.Term.Measure;

/**
 * All that the limits say about one part.
 *
 * @param name that of its dice
 * @param moving the bounds that differ from item to item
 * @param excluded the values that it must not have
 * @param step its value or length leaves {@code remainder} when it is divided by this
 * @param items the parts for the indexes that some limit names, and under {@link Part#EACH} that for all others
 * @param pieces the characters that must be written into it, once each
 */
record Rules(
        Measure measure,
        String name,
        List<Bound> moving,
        List<Term> excluded,
        long step,
        long remainder,
        List<Object> options,
        Optional<Part> source,
        Optional<Alphabet> alphabet,
        Optional<Format> format,
        Optional<Regex> language,
        Map<Integer, Part> items,
        String pieces) {

    static Rules of(Part part, Plan plan) {
        Measure measure = Measure.of(part);
        List<Term> excluded = new ArrayList<>();
        long step = 1;
        long remainder = 0;
        for (Chain link : plan.links()) {
            for (int side = 0; side < 2 && link.signs().get(0) == Chain.Sign.DIFFERENT; side++) {
                if (link.terms().get(side) instanceof Measure own && own.covers(measure)) {
                    excluded.add(link.terms().get(1 - side));
                }
            }
            if (link.signs().get(0) == Chain.Sign.EQUAL
                    && link.terms().get(0) instanceof Term.Operation division
                    && division.operator() == Term.Operator.REMAINDER
                    && division.left() instanceof Measure own
                    && own.covers(measure)
                    && division.right() instanceof Term.Constant divisor
                    && divisor.value() > 0
                    && link.terms().get(1) instanceof Term.Constant rest) {
                step = divisor.value();
                remainder = rest.value();
            }
        }
        Map<Integer, Part> items = new HashMap<>();
        if (part.hasLength()) {
            Stream.concat(Stream.of(Part.EACH), plan.indexesNamedIn(part).stream())
                    .forEach(index -> items.put(index, part.at(index)));
        }
        String single = pieces(plan.all(Limit.Has.class)
                .filter(has -> has.justOnce() && has.part().leadsTo(part)));
        Optional<Alphabet> alphabet = about(part, plan, Limit.Letters.class)
                .map(letters -> letters.alphabet().without(single))
                .findFirst();
        // A format with holes decides how a text is made. The others are then only checked.
        Optional<Format> format = about(part, plan, Format.class)
                .max(Comparator.comparingInt(each -> each.sources().size()));
        return new Rules(
                measure,
                measure.toString(),
                plan.boundsOf(measure).stream()
                        .filter(bound -> !bound.term().measures().allMatch(Measure::isSize))
                        .toList(),
                excluded,
                step,
                remainder,
                about(part, plan, Limit.OneOf.class)
                        .map(Limit.OneOf::options)
                        .findFirst()
                        .orElse(List.of()),
                about(part, plan, Limit.From.class).map(Limit.From::source).findFirst(),
                alphabet,
                format,
                about(part, plan, Format.class)
                        .filter(any -> format.orElseThrow().sources().isEmpty())
                        .map(each -> each.pieces().get(0))
                        .reduce(Regex::within)
                        .map(texts -> alphabet.map(texts::within).orElse(texts)),
                items,
                pieces(about(part, plan, Limit.Has.class)));
    }

    /** Whether its values come from a list, so that it needs no range and no alphabet. */
    boolean isChoice() {
        return !options.isEmpty() || source.isPresent();
    }

    /** Whether it may be any number of its range. */
    boolean isPlain() {
        return !isChoice() && step == 1 && excluded.isEmpty();
    }

    Part itemAt(int index, int length, int row) {
        if (items.size() == 1) {
            return requireNonNull(items.get(Part.EACH));
        }
        Part item = items.get(index);
        item = item == null && index == row ? items.get(Part.DIAGONAL) : item;
        item = item == null && index == length - 1 ? items.get(Part.LAST) : item;
        return item == null ? requireNonNull(items.get(Part.EACH)) : item;
    }

    private static <L extends Limit> Stream<L> about(Part part, Plan plan, Class<L> kind) {
        return plan.all(kind).filter(limit -> limit.part().covers(part));
    }

    private static String pieces(Stream<Limit.Has> limits) {
        return limits.flatMap(has -> has.pieces().stream())
                .filter(Character.class::isInstance)
                .map(Object::toString)
                .collect(Collectors.joining());
    }
}
