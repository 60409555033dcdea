/**
 * Turns results into text and JSON, and reads keys. It decides nothing about what comes next. Start with {@link
 * workbook.view.Screen}.
 */
package workbook.view;
