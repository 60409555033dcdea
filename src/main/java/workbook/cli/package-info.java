/**
 * Parses the command line, calls the other packages, and chooses the exit status. Start with {@code Main}.
 */
package workbook.cli;
