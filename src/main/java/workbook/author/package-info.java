/**
 * Helps the author of a kata folder: {@link workbook.author.Draft} writes the first files, and {@link
 * workbook.author.Verifier} says what is unsound.
 *
 * <p>It may use {@code contract}, {@code input}, {@code guess}, {@code solution}, {@code scenarios}, {@code puzzle} and
 * {@code lessons}.
 */
package workbook.author;
