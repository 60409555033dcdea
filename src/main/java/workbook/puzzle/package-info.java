/**
 * Makes a kata of any puzzle that has plain types: from a folder, or from a trusted file alone. Start with
 * {@link workbook.puzzle.FolderKata}.
 *
 * <p>It may use {@code contract}, {@code input}, {@code dice}, {@code solution}, {@code scenarios} and {@code suite}.
 */
package workbook.puzzle;
