/** A puzzle's limits as data, and the inputs that keep them. Start at {@link workbook.dice.limits.Limits}. */
package workbook.dice.limits;
