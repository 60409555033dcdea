/** Runs a learner's or a kata's code under guards. Start at {@code Workshop} and {@code Sandbox}. */
package workbook.code.sandbox;
