/** Lists the small edits of a solution, and tries them in bulk. An edit is a change of the text, so the code that is tried is the code that is offered. Start at {@code SmallEdits}. */
package workbook.code.edit;
