/** Runs Cucumber on a solver, and collects the outcomes. Start at {@code Run}. */
package workbook.scenarios;
