/**
 * Compiles a learner's file, and calls it in a child JVM. Start with {@link workbook.solution.Workshop}.
 */
package workbook.solution;
