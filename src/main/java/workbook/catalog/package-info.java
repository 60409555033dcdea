/**
 * Knows which katas there are. No other package names a kata.
 */
package workbook.catalog;
