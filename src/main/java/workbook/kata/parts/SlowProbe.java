package workbook.kata.parts;

import java.util.function.Supplier;

/**
 * Two large inputs that differ only in what one slow habit costs. A solution that is quick on {@code light} and slow on
 * {@code heavy} has that habit.
 */
public record SlowProbe(Mistake mistake, Supplier<Object[]> light, Supplier<Object[]> heavy) {}
