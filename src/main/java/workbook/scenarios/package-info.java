/**
 * Reads features, runs them with Cucumber, and collects the outcomes. Start with {@link workbook.scenarios.Run}.
 *
 * <p>It may use {@code contract}, {@code input} and {@code solution}.
 */
package workbook.scenarios;
