/**
 * Turns results into text and JSON, and reads keys. It decides nothing about what comes next. Start with {@link
 * workbook.view.Screen}.
 *
 * <p>It may use {@code contract}, {@code solution}, {@code scenarios}, {@code check}, {@code grade} and {@code
 * practice}.
 */
package workbook.view;
