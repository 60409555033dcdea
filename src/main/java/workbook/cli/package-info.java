/**
 * Parses the command line, calls the other packages, and chooses the exit status. Start with {@code Main}.
 *
 * <p>It may use every package but the katas, and no package uses it.
 */
package workbook.cli;
