/**
 * Guesses a puzzle's limits from its examples, and writes them as an {@code Inputs.java}. Start with {@link workbook.guess.Guess}.
 *
 * <p>It may use {@code contract}.
 */
package workbook.guess;
