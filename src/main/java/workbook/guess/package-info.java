/**
 * Guesses a puzzle's limits from its examples, and writes them as an {@code Inputs.java}. Start with {@link workbook.guess.Guess}.
 */
package workbook.guess;
