/**
 * Holds the built-in katas, one in each package below, and the class that they share.
 *
 * <p>It may use {@code contract} and {@code input}.
 */
package workbook.katas;
