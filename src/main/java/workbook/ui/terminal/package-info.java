/** Writes lines to a terminal, and reads keys. Start at {@code Screen}. */
package workbook.ui.terminal;
