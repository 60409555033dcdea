package workbook.contract;

/** One moment of an example in the book. */
public record Frame(String caption, Figure figure) {}
