/** Grades scenarios and tests by the known mistakes that they catch. Start at {@code Grade}. */
package workbook.scenarios.grade;
