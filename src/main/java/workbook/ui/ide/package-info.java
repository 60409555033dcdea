/** Gives the steps and the solver to Cucumber's own command line, which an IDE starts. Start at {@code IdeSteps}. */
package workbook.ui.ide;
