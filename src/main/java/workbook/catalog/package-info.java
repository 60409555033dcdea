/** Finds the katas, and reads each from its folder. Start at {@code Catalog}. */
package workbook.catalog;
