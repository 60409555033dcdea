/**
 * Runs a learner's scenarios on the known mistakes, to see which they catch. Start with {@link workbook.grade.Grade}.
 */
package workbook.grade;
