/** Reports and Mails: the reference and its pictures. */
package workbook.katas.reports;
