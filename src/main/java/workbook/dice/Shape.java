package workbook.dice;

/** How all the rolls of one input lean. Each but the first makes every length as large as it may be. */
public enum Shape {
    /** Each input leans in a way of its own. */
    MIXED,
    /** Items are all different where they can be, so that a search for a match does not end early. */
    SCATTERED,
    /** Sums and products are at their largest. */
    LARGEST,
    /** All items are the same, and the single numbers are at their largest. */
    SMALLEST_ITEMS,
    RISING,
    FALLING
}
