package workbook.picture;

/** One moment of an example in the book. */
public record Frame(String caption, Figure figure) {}
