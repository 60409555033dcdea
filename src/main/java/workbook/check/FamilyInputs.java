package workbook.check;

import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Background;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.parts.Family;

/** Makes the inputs of a hunt. While the file works on a large one, another thread makes the next. */
final class FamilyInputs implements AutoCloseable {
    private static final int LARGE = 2_000;

    private final Kata kata;
    private final List<Family> families;
    private final List<Iterator<Input>> streams;
    private @Nullable Ahead ahead;

    private record Ahead(int family, CompletableFuture<Input> input) {}

    FamilyInputs(Kata kata, long seed) {
        this.kata = kata;
        this.families = kata.cases().families();
        this.streams = IntStream.range(0, families.size())
                .mapToObj(i -> endless(kata, families.get(i), seed, i).iterator())
                .toList();
    }

    /** Each family has its own numbers, so that cutting one short changes no other. */
    static Stream<Input> endless(Kata kata, Family family, long seed, int number) {
        Random random = new Random(new SplittableRandom(seed * 1_000 + number).nextLong());
        return Stream.generate(() -> new Input(kata, family.generator().apply(random)));
    }

    /** The inputs of the family with this index. */
    Stream<Input> of(int family) {
        int count = families.get(family).count();
        return IntStream.range(0, count).mapToObj(i -> take(family, i + 1 < count ? family : family + 1));
    }

    /** Waits for the other thread, so that no generator runs twice at once. */
    @Override
    public void close() {
        if (ahead != null) {
            Background.awaitEnd(ahead.input);
        }
    }

    private Input take(int family, int following) {
        close();
        Input input = ahead != null && ahead.family == family
                ? Background.resultOf(ahead.input)
                : streams.get(family).next();
        // A hunt on limits often leaves its last inputs out, and would then have to wait for one in vain.
        boolean isWorthIt = input.size() > LARGE
                && following < families.size()
                && kata.cases().limits().isEmpty()
                && (families.get(following).fullSize() || !families.get(family).fullSize());
        ahead = isWorthIt ? new Ahead(following, Background.start(streams.get(following)::next)) : null;
        return input;
    }
}
