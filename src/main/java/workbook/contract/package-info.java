/**
 * Says what a kata is, and holds the pictures that katas share. Start with {@link workbook.contract.Kata}.
 *
 * <p>It uses no other package of ours.
 */
package workbook.contract;
