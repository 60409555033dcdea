/** City Cache: the reference and its pictures. */
package workbook.katas.cache;
