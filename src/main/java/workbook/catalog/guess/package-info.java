/** Guesses a puzzle's limits from its examples, and writes them as a generator. Start at {@code Guess}. */
package workbook.catalog.guess;
