/**
 * Compiles a learner's file, and calls it in a child JVM. Start with {@link workbook.solution.Workshop}.
 *
 * <p>It may use {@code contract} and {@code input}.
 */
package workbook.solution;
