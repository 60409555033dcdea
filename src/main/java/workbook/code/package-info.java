/** Says what can go wrong with a learner's code, and where. Start at {@code Fault}. */
package workbook.code;
