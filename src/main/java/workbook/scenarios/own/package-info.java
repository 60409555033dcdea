/** Runs a learner's own JUnit tests and steps, on their code, the reference or a mistake. Start at {@code Suite}. */
package workbook.scenarios.own;
