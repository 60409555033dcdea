/** Keeps a learner's place, and decides what comes next. Start at {@code NextStepFinder}. */
package workbook.practice;
