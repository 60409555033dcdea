/**
 * Tells which kata a file solves, finds an input on which it fails, makes that input small, and names the mistake.
 * Start with {@link workbook.check.Check}.
 *
 * <p>It may use {@code contract}, {@code input}, {@code solution} and {@code scenarios}.
 */
package workbook.check;
