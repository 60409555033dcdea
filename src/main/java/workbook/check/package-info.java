/** Hunts for a failing input, shrinks it and explains it. Start at {@code Check}. */
package workbook.check;
