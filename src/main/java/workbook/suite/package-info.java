/**
 * Runs what a learner wrote beside their solution: JUnit tests and step definitions. Start with {@link
 * workbook.suite.Suite}. The classes whose names end in "Job", {@code CaseReporter} and {@code Probe} run in the child JVM.
 */
package workbook.suite;
