/** Text Compression: the reference and its pictures. */
package workbook.katas.compression;
