/**
 * Makes a kata of any puzzle that has plain types: from a folder, or from a trusted file alone. Start with
 * {@link workbook.puzzle.FolderKata}.
 */
package workbook.puzzle;
