/** Picks the part of a trace that matters, and searches for an edit that passes everything. Start at {@code Inquiry}. */
package workbook.check.why;
