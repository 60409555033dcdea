/** What the code in a kata's folder {@code src} may implement and use. Start at {@code Pictures} and {@code Cases}. */
package workbook.kata.parts;
