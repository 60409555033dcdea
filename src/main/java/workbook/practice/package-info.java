/**
 * Keeps the learner's folder, decides what comes next, and runs the watch loop. It prints nothing. Start with {@link
 * workbook.practice.NextStep}.
 */
package workbook.practice;
