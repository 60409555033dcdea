/**
 * Knows which katas there are. No other package names a kata.
 *
 * <p>It may use {@code contract} and {@code katas}.
 */
package workbook.catalog;
