/** Parses the command line, calls the other packages, and chooses the exit status. Start at {@code KataCommand}. */
package workbook.cli;
