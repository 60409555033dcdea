package workbook.kata;

/**
 * A way in which solutions go wrong.
 *
 * @param name stable, since scripts see it
 * @param rule the tag of the rule that it breaks
 * @param habit what completes "a solution that ..."
 * @param solver the reference with one method overridden; it keeps no state, and always ends unless it is too slow
 */
public record Mistake(String name, String rule, String habit, Shows shows, Object solver) {

    public enum Shows {
        ON_A_SMALL_INPUT,
        ON_A_LARGE_INPUT,
        AS_SLOWNESS
    }

    public Mistake(String name, String rule, String habit, Object solver) {
        this(name, rule, habit, Shows.ON_A_SMALL_INPUT, solver);
    }
}
