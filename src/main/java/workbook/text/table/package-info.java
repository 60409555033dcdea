/** Reads the table of a puzzle's examples, however it was saved. Start at {@code ExampleTable}. */
package workbook.text.table;
