/** Says what a kata is: its files, inputs, pictures and right answers. Start at {@code Kata}. */
package workbook.kata;
