/** Guesses from a puzzle's examples the limits that nobody has stated. Start at {@code Guess}. */
package workbook.catalog.guess;
