package workbook.dice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rolls that made one input, in order. */
public record Tape(List<Roll> all) {
    /** Replaying a longer tape hundreds of times would take too long. */
    public static final int LONGEST = 3_000;

    /** {@code site} stands for the place in the generator that rolled, and {@code simplest} is the best that it allows. */
    public record Roll(int site, boolean isLength, long value, long simplest) {
        /** How far it could still shrink. */
        long distance() {
            return Math.abs(value - simplest);
        }

        Roll nearer(long amount) {
            return showing(value - Long.signum(value - simplest) * Math.min(amount, distance()));
        }

        Roll showing(long other) {
            return new Roll(site, isLength, other, simplest);
        }
    }

    /** Tapes that may make a simpler input, the boldest first. */
    public Stream<Supplier<Tape>> simpler() {
        return all.size() > LONGEST ? Stream.empty() : new TapeCuts(this).all();
    }

    /** The values of each site, in order. */
    Map<Integer, Deque<Long>> bySite() {
        Map<Integer, Deque<Long>> values = new HashMap<>();
        all.forEach(roll ->
                values.computeIfAbsent(roll.site(), site -> new ArrayDeque<>()).add(roll.value()));
        return values;
    }

    /** The tape without some rolls, and with the others changed. Both functions take a roll's index. */
    Tape edited(IntPredicate dropped, IntFunction<Roll> kept) {
        return new Tape(IntStream.range(0, all.size())
                .filter(dropped.negate())
                .mapToObj(kept)
                .toList());
    }

    Tape changing(Predicate<Roll> which, UnaryOperator<Roll> change) {
        return new Tape(all.stream()
                .map(each -> which.test(each) ? change.apply(each) : each)
                .toList());
    }
}
