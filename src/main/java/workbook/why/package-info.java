/**
 * Leads from a failing call to the learner's own line. It picks the part of the trace that matters, and searches for a
 * small edit that passes every check. Start with {@link workbook.why.Inquiry}.
 */
package workbook.why;
