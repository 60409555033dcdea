/**
 * Makes inputs from throws of dice, and makes them simpler by replaying the throws. Start with {@link workbook.dice.Dice}.
 *
 * <p>It may use {@code contract}.
 */
package workbook.dice;
