/** Reads and compiles Java files. Start at {@code JavaFile} and {@code Javac}. */
package workbook.code.source;
