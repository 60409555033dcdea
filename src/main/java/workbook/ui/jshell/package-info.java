/** Starts JShell, plays the lessons, and tests typed methods. Start at {@code JshellRuntime}. */
package workbook.ui.jshell;
