package workbook.dice.limits;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import workbook.dice.Dice;
import workbook.dice.limits.Term.Measure;

/** Rolls inputs that keep some limits. It chooses the sizes, fills the arrays, and drops an input that still breaks a limit. */
public final class InputMaker {
    private static final int ENOUGH_TO_TRUST = 200;

    private final Limits limits;
    private final List<Measure> sizes;
    private final Set<Measure> counts;
    private final List<Part> order;
    private final List<String> words;
    private final Map<Limit, Integer> drops = new LinkedHashMap<>();
    private int made;

    /** Some texts are put together from the {@code words}, since rolled letters hardly ever spell one that the code looks for. */
    public InputMaker(Limits limits, List<String> words) {
        this.limits = limits;
        this.words = words;
        this.sizes = limits.plan.sizes();
        this.counts = sizes.stream()
                .filter(size -> size.kind() == Term.Kind.LENGTH || limits.plan.countsSomething(size))
                .collect(Collectors.toSet());
        this.order = limits.plan.inOrderOfFilling();
    }

    /** Throws {@link Dropped} if these rolls make no legal input. */
    public Object[] make(Dice dice) {
        Filling filling = new Filling(limits, dice, words);
        for (Measure size : sizes) {
            filling.choose(size, counts.contains(size));
        }
        Object[] input = filling.fill(order);
        // Checking a large input takes as long as making it.
        // So it is not checked against a limit that many earlier inputs have all kept.
        boolean isTrusted = made++ > ENOUGH_TO_TRUST && filling.isLarge();
        Optional<Limit> broken = limits.all().stream()
                .filter(limit -> !isTrusted || drops.containsKey(limit) || isAboutSizes(limit))
                .filter(limit -> !limit.holds(input))
                .findFirst();
        broken.ifPresent(limit -> drops.merge(limit, 1, Integer::sum));
        dice.require(broken.isEmpty());
        return input;
    }

    private static boolean isAboutSizes(Limit limit) {
        return limit instanceof Chain chain
                && chain.measures().noneMatch(measure -> measure.kind() == Term.Kind.VALUE && !measure.isSize());
    }

    /** The limit for which most inputs were dropped. If none was finished, it is the last one. */
    public Limit hardestLimit() {
        return drops.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(limits.all().get(limits.all().size() - 1));
    }
}
