/** Turns results into screens and JSON. Each class is one screen, or one part of a screen. */
package workbook.ui.report;
