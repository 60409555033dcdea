/** Notices each save and each key, and acts on it. Start at {@code WatchLoop}. */
package workbook.practice.watch;
