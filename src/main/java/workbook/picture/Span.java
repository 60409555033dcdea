package workbook.picture;

import static workbook.text.Messages.message;

/** The rows or the columns that a picture shows, both ends included. */
public record Span(int first, int last) {

    public int length() {
        return last - first + 1;
    }

    public boolean holds(int place) {
        return first <= place && place <= last;
    }

    /** Where a place ends up once this span is cut out, and what lay beyond it has moved up. */
    public int closed(int place) {
        return place <= first ? place : Math.max(first, place - length());
    }

    /** At most {@code length} of this span, as nearly centred on {@code centre} as its ends allow. */
    public Span around(int centre, int length) {
        if (length() <= length) {
            return this;
        }
        int start = Math.max(first, Math.min(centre - (length - 1) / 2, last - length + 1));
        return new Span(start, start + length - 1);
    }

    @Override
    public String toString() {
        return message("picture.span", first, last);
    }
}
