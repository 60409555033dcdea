/**
 * Lists the small edits of a solution, and tries them in bulk. They serve as fixes for a learner's file, and as
 * mistakes for a reference. Start with {@link workbook.edit.SmallEdits}.
 */
package workbook.edit;
