/**
 * Writes the rules and their results as web pages. Its templates are in {@code src/main/resources}. Start with {@link
 * workbook.book.Book}.
 *
 * <p>It may use {@code contract}, {@code input}, {@code solution}, {@code scenarios}, {@code grade} and {@code
 * practice}.
 */
package workbook.book;
