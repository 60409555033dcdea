/**
 * Makes inputs from rolls of dice, and makes them simpler by replaying the rolls. Start with {@link workbook.dice.Dice}.
 *
 * <p>It may use {@code contract}.
 */
package workbook.dice;
