/** Fills the templates of the book and of the why page. Start at {@code Book}. */
package workbook.ui.book;
