/** Records one call: its lines, calls, variables and printing. The steps come from probes in a copy of the classes, and not from a debugger, so a trace needs no new JVM. Start at {@code TraceRecorder}. */
package workbook.code.trace;
