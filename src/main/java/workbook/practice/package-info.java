/**
 * Keeps the learner's folder, decides what comes next, and runs the watch loop. It prints nothing. Start with {@link
 * workbook.practice.NextStep}.
 *
 * <p>It may use {@code contract}, {@code input}, {@code solution}, {@code scenarios}, {@code check} and {@code grade}.
 */
package workbook.practice;
