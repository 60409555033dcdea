/**
 * Reads text files, the files that ship with the workbook, and typed arguments.
 *
 * <p>It may use {@code contract}.
 */
package workbook.input;
