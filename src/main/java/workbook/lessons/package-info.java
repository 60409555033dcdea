/**
 * Holds all of JShell: its start, the lessons, and the helpers that katas share. Start with {@link
 * workbook.lessons.JshellRuntime}.
 *
 * <p>It may use {@code contract}, {@code input}, {@code catalog}, {@code solution}, {@code scenarios}, {@code
 * practice} and {@code view}.
 */
package workbook.lessons;
