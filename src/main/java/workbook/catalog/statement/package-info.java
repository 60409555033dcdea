/**
 * Reads limits from lines in Korean, in English or in our notation. Start at {@link
 * workbook.catalog.statement.LimitsReader}.
 */
package workbook.catalog.statement;
