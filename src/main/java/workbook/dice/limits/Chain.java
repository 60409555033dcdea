package workbook.dice.limits;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.limits.Term.Measure;

/** Comparisons in a row, such as {@code 1 <= k <= prices.length}. They hold for every row {@code i} and column {@code j}. */
public record Chain(List<Term> terms, List<Sign> signs) implements Limit {
    public enum Sign {
        LESS("<"),
        AT_MOST("<="),
        EQUAL("=="),
        DIFFERENT("!=");

        public final String text;

        Sign(String text) {
            this.text = text;
        }

        private boolean canHold(Range left, Range right) {
            return switch (this) {
                case LESS -> left.least() < right.most();
                case AT_MOST -> left.least() <= right.most();
                case EQUAL -> !left.within(right).isEmpty();
                case DIFFERENT -> !left.isOneValue() || !left.equals(right);
            };
        }
    }

    public static Chain of(Term left, Sign sign, Term right) {
        return new Chain(List.of(left, right), List.of(sign));
    }

    public static Chain equal(Term left, Term right) {
        return of(left, Sign.EQUAL, right);
    }

    public static Chain equal(Term left, long right) {
        return equal(left, new Term.Constant(right));
    }

    public static Chain between(Term least, Term middle, Term most) {
        return least.equals(most)
                ? equal(middle, most)
                : new Chain(List.of(least, middle, most), List.of(Sign.AT_MOST, Sign.AT_MOST));
    }

    /** All rows have one length. */
    public static Chain rectangle(Part grid) {
        return equal(Measure.length(grid.item()), Measure.length(grid.at(0)));
    }

    /** Each comparison as a chain of its own. */
    public List<Chain> links() {
        return IntStream.range(0, signs.size())
                .mapToObj(i -> of(terms.get(i), signs.get(i), terms.get(i + 1)))
                .toList();
    }

    public Stream<Measure> measures() {
        return terms.stream().flatMap(Term::measures);
    }

    @Override
    public Part part() {
        return measures().findFirst().orElseThrow().part();
    }

    @Override
    public boolean holds(Object[] input) {
        List<Part> lists = new ArrayList<>();
        measures()
                .filter(measure -> !measure.isSum() && !measure.part().isSingle())
                .forEach(measure -> lists.add(measure.part()));
        Map<Measure, Range> sums = new HashMap<>();
        measures().filter(Measure::isSum).forEach(sum -> sums.put(sum, sum.in(input, 0, 0)));
        for (int row = 0, rows = turns(lists, 0, input, 0); row < rows; row++) {
            for (int column = 0, columns = turns(lists, 1, input, row); column < columns; column++) {
                int i = row;
                int j = column;
                if (!holdsFor(
                        measure -> measure.isSum() ? requireNonNull(sums.get(measure)) : measure.in(input, i, j))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean holdsFor(Function<Measure, Range> values) {
        Range left = terms.get(0).range(values);
        for (int i = 0; i < signs.size(); i++) {
            Range right = terms.get(i + 1).range(values);
            if (!signs.get(i).canHold(left, right)) {
                return false;
            }
            left = right;
        }
        return true;
    }

    /** How many rows there are at depth 0, or how many columns this row has at depth 1. */
    private static int turns(List<Part> lists, int depth, Object[] input, int row) {
        int turns = 1;
        for (Part part : lists) {
            if (part.indexes().size() > depth && part.indexes().get(depth) == Part.EACH) {
                Object list = new Part(
                                part.parameter(),
                                "",
                                part.type(),
                                part.indexes().subList(0, depth))
                        .valueIn(input, row, 0);
                turns = Math.max(turns, list == null ? 0 : Part.lengthOf(list));
            }
        }
        return turns;
    }

    @Override
    public String toString() {
        return IntStream.range(0, signs.size())
                .mapToObj(i -> " " + signs.get(i).text + " " + terms.get(i + 1))
                .collect(Collectors.joining("", terms.get(0).toString(), ""));
    }
}
