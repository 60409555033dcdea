package workbook.dice;

/** How all the rolls of one input lean. Each but the first makes every length as large as its reach allows. */
public enum Shape {
    /** Each input leans in a way of its own. */
    MIXED(Integer.MAX_VALUE),
    /** Items are all different where they can be, so that a search for a match does not end early. */
    SCATTERED(Integer.MAX_VALUE),
    /** Sums and products are at their largest. */
    LARGEST(Integer.MAX_VALUE),
    /** All items are the same, and the single numbers are at their largest. */
    SMALLEST_ITEMS(200_000),
    RISING(200_000),
    FALLING(200_000);

    /** The longest list. Code that is slow only for some order is too slow for 200,000 items already. */
    public final int reach;

    Shape(int reach) {
        this.reach = reach;
    }
}
