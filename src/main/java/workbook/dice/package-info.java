/** Rolls the dice for a generator, records the rolls, and makes them simpler. Start at {@code Dice}. */
package workbook.dice;
