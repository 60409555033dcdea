/**
 * Writes the rules and their results as web pages. Its templates are in {@code src/main/resources}. Start with {@link
 * workbook.book.Book}.
 */
package workbook.book;
