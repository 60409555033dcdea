/** Takes files as people have them, and tells which kata and which method each is for. Start at {@code FileChecker}. */
package workbook.check.batch;
