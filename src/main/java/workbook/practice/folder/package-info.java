/** Stores the learner's files, their copies and their saves. Start at {@code PracticeFolder}. */
package workbook.practice.folder;
