package workbook.dice;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.Tape.Roll;
import workbook.picture.Span;

/** The moves that shrink a tape. They may be careless: the generator decides what a tape means. */
record TapeCuts(Tape tape) {
    /** A longer tape loses only pieces of its lists, since finer work does not pay yet. */
    private static final int SHORT = 300;

    Stream<Supplier<Tape>> all() {
        Stream<Supplier<Tape>> bold =
                Stream.concat(indexes().filter(i -> at(i).isLength()).flatMap(this::cutItems), lowerTogether());
        return tape.all().size() > SHORT
                ? bold
                : Stream.of(
                                bold,
                                indexes().flatMap(this::lower),
                                indexes().flatMap(this::swap),
                                indexes().flatMap(this::cutAndLower))
                        .flatMap(Function.identity());
    }

    /** As many items as may go, then halves, quarters and so on to single items. */
    private Stream<Supplier<Tape>> cutItems(int lengthAt) {
        int length = (int) at(lengthAt).value();
        if (at(lengthAt).distance() == 0) {
            return Stream.empty();
        }
        ListOnTape list = new ListOnTape(tape, lengthAt);
        List<Boolean> ways = list.spansGrid() ? List.of(false, true) : List.of(false);
        return IntStream.iterate((int) at(lengthAt).distance(), size -> size > 0, size -> size == 3 ? 2 : size / 2)
                .boxed()
                .flatMap(size -> IntStream.iterate(0, first -> first < length, first -> first + (size <= 2 ? 1 : size))
                        .map(first -> Math.min(first, length - size))
                        .distinct()
                        .mapToObj(first -> new Span(first, first + size - 1)))
                .flatMap(items -> ways.stream().map(asColumns -> () -> list.without(items, asColumns)));
    }

    /** A fault often needs values to stay equal, or equally far apart. */
    private Stream<Supplier<Tape>> lowerTogether() {
        List<Roll> numbers =
                tape.all().stream().filter(each -> !each.isLength()).toList();
        Stream<Predicate<Roll>> bySite =
                numbers.stream().map(Roll::site).distinct().map(site -> each -> each.site() == site);
        Stream<Predicate<Roll>> byValue = numbers.stream()
                .map(Roll::value)
                .distinct()
                .limit(SHORT)
                .map(value -> each -> each.value() == value && !each.isLength());
        return Stream.of(Stream.<Predicate<Roll>>of(each -> !each.isLength()), bySite, byValue)
                .flatMap(Function.identity())
                .filter(group -> numbers.stream().filter(group).count() > 1)
                .flatMap(group -> amounts(numbers.stream()
                                .filter(group)
                                .mapToLong(Roll::distance)
                                .max()
                                .orElse(0))
                        .map(amount -> () -> tape.changing(group, each -> each.nearer(amount))));
    }

    private Stream<Supplier<Tape>> lower(int index) {
        Roll old = at(index);
        Stream<Roll> positive = old.value() < 0 ? Stream.of(old.showing(-old.value())) : Stream.empty();
        return old.isLength()
                ? Stream.empty()
                : Stream.concat(amounts(old.distance()).map(old::nearer), positive)
                        .map(lower -> () -> tape.edited(i -> false, i -> i == index ? lower : at(i)));
    }

    /** Puts the lower of two neighbours first. */
    private Stream<Supplier<Tape>> swap(int index) {
        return indexes()
                .filter(next -> next > index && at(next).site() == at(index).site())
                .limit(1)
                .filter(next -> at(next).distance() < at(index).distance())
                .map(next -> () -> tape.edited(i -> false, i -> at(i == index ? next : i == next ? index : i)));
    }

    /** An item often goes only together with one from a number that counts, such as k. */
    private Stream<Supplier<Tape>> cutAndLower(int index) {
        Roll number = at(index);
        boolean standsAlone =
                tape.all().stream().filter(each -> each.site() == number.site()).count() == 1;
        return indexes()
                .filter(i -> standsAlone && number.distance() > 0 && i != index && at(i).isLength())
                .flatMap(this::cutItems)
                .map(cut -> () -> cut.get().changing(number::equals, each -> each.nearer(1)));
    }

    /** All of the distance, all but one, half of it, and so on to 1. */
    private static Stream<Long> amounts(long distance) {
        return Stream.concat(
                        Stream.of(distance, distance - 1),
                        Stream.iterate(distance / 2, half -> half > 0, half -> half / 2))
                .filter(amount -> amount > 0)
                .distinct();
    }

    private Stream<Integer> indexes() {
        return IntStream.range(0, tape.all().size()).boxed();
    }

    private Roll at(int index) {
        return tape.all().get(index);
    }
}
