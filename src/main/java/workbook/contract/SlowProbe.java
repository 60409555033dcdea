package workbook.contract;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.function.Supplier;
import org.apiguardian.api.API;

/**
 * Two large inputs that differ only in what one slow habit costs. A solution that is quick on {@code light} and slow on
 * {@code heavy} has that habit.
 */
@API(status = INTERNAL)
public record SlowProbe(Mistake mistake, Supplier<Object[]> light, Supplier<Object[]> heavy) {}
