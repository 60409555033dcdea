/**
 * Undestroyed Buildings: the reference, the pictures, the Cucumber steps, the JShell helpers, the generators and the
 * known mistakes. Start with {@code Solution}.
 *
 * <p>It may use {@code contract} and {@code katas.DrawnKata}, but no other kata.
 */
package workbook.katas.buildings;
