/**
 * Reads text files, the files that ship with the workbook, and typed arguments.
 */
package workbook.input;
