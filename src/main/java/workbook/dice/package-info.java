/**
 * Makes inputs from rolls of dice, and makes them simpler by replaying the rolls. Start with {@link workbook.dice.Dice}.
 */
package workbook.dice;
