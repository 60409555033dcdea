/** Drafts a kata folder, and verifies one. Start at {@code Draft} and {@code Verifier}. */
package workbook.catalog.author;
