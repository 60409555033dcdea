/**
 * Holds the built-in katas, one in each package below, and the class that they share.
 */
package workbook.katas;
