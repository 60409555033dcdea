/** Reads text files and typed values, and holds the sentences and the errors that every layer uses. */
package workbook.text;
