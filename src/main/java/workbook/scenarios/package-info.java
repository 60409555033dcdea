/**
 * Reads features, runs them with Cucumber, and collects the outcomes. Start with {@link workbook.scenarios.Run}.
 */
package workbook.scenarios;
