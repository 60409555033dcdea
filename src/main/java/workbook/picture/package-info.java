/** Draws grids and strips, for a terminal and for the book. A {@code Mismatch} shows how two results differ. */
package workbook.picture;
