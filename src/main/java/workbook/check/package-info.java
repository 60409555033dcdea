/**
 * Tells which kata a file solves, finds an input on which it fails, makes that input small, and names the mistake.
 * Start with {@link workbook.check.Check}.
 */
package workbook.check;
