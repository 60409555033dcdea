/**
 * Runs a learner's scenarios on the known mistakes, to see which they catch. Start with {@link workbook.grade.Grade}.
 *
 * <p>It may use {@code contract}, {@code solution} and {@code scenarios}.
 */
package workbook.grade;
