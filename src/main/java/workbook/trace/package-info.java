/**
 * Records one call of a learner's code: its lines, its calls, its variables and what it prints. Start with {@link
 * workbook.trace.TraceRecorder}.
 */
package workbook.trace;
