/**
 * Holds all of JShell: its start, the lessons, and the helpers that katas share. Start with {@link
 * workbook.lessons.JshellRuntime}.
 */
package workbook.lessons;
