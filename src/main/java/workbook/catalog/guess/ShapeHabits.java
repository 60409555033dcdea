package workbook.catalog.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** Finds the habits of sizes: tables, rectangles, triangles, and lengths that equal each other or a number. */
record ShapeHabits(Guess guess) {
    /** A table of up to so many columns has a meaning for each. A wider one is a grid. */
    private static final int MOST_COLUMNS = 6;

    private static final Pattern SQUARE =
            Pattern.compile("(?s)\\A(?!.*(직사각|rectang|\\bm x n)).*(정사각|square|\\b([a-zA-Z]) ?[xX×*] ?\\3\\b)");
    private static final Pattern BOARD =
            Pattern.compile("격자|지도|보드|칸|[행열][은이의과]|사각|(?i)grid|board|matrix|\\brow|column|same length");
    private static final Pattern ONLY_SOME = Pattern.compile("만 (입력으로 )?주어|guarantee");
    private static final Pattern SAME_LENGTH =
            Pattern.compile("(길이|크기)[^.]{0,20}(같|동일)|같은 (길이|크기)|(same|equal) (length|size)");

    void find() {
        List<Measure> sizes = new ArrayList<>();
        guess.limits().parameters().stream()
                .filter(part -> PlainTypes.isWhole(part.type()))
                .map(Measure::value)
                .forEach(sizes::add);
        List<Measure> lengths = new ArrayList<>();
        for (Part part : guess.limits().parameters()) {
            if (part.type().isArray() || (part.isText() && new Samples(guess, part).isFreeText())) {
                lengths.add(Measure.length(part));
            }
            if (part.hasRows() && isRectangle(part)) {
                lengths.add(Measure.length(part.at(0)));
            }
        }
        // A length with stated limits comes first, so that one without can lean on it.
        lengths.sort(Comparator.comparing(guess::isOpen));
        for (Measure length : lengths) {
            if (!isTiedToAnother(length, sizes)
                    && guess.isOpen(length)
                    && length.part().type().isArray()
                    && guess.examples().size() > 1
                    && guess.seen(length).getMax() <= MOST_COLUMNS) {
                guess.keep(Chain.equal(length, guess.seen(length).getMax()));
            }
            sizes.add(length);
        }
    }

    /** "At most 100" hardly ever means that there may be none. */
    void keepNonEmpty() {
        guess.limits().parameters().stream()
                .flatMap(part -> Stream.iterate(part, Part::hasLength, Part::item))
                .map(Measure::length)
                .filter(length -> !guess.limits().givesTheFormOf(length.part()))
                .filter(length -> guess.limits().range(length).least() == 0
                        && !guess.isOpen(length)
                        && !guess.hasLowerBound(length))
                .forEach(length -> guess.keep(Chain.of(new Term.Constant(1), Chain.Sign.AT_MOST, length)));
    }

    /** Also keeps the habit of a table or a triangle. */
    private boolean isRectangle(Part grid) {
        Measure width = Measure.length(grid.item());
        Range stated = guess.limits().range(width);
        if (stated.isOneValue() || guess.valuesOf(grid.item()).isEmpty()) {
            return false;
        }
        if (grid.item().isText()) {
            return new Samples(guess, grid.item()).looksLikeBoard()
                    && (guess.isOpen(width)
                            ? guess.keep(Chain.rectangle(grid))
                            : guess.keepIfPromised(Chain.rectangle(grid), BOARD));
        }
        if (guess.isOpen(width) && looksLikeTable(grid)) {
            guess.keep(Chain.equal(width, guess.seen(width).getMax()));
            return false;
        }
        Chain triangle = Chain.equal(width, new Measure(Term.Kind.ROW, grid).plus(1));
        return !(guess.seen(width).getMax() > 1 && guess.keep(triangle)) && guess.keep(Chain.rectangle(grid));
    }

    /** Whether it is a list of records, such as edges or commands. */
    private boolean looksLikeTable(Part grid) {
        LongSummaryStatistics widths = guess.seen(Measure.length(grid.item()));
        boolean isSquare = guess.holds(Chain.equal(Measure.length(grid.item()), Measure.length(grid)));
        boolean isBits = guess.valuesOf(grid.leaf()).stream()
                .allMatch(cell -> cell.toString().matches("[01]|true|false"));
        return widths.getMin() == widths.getMax()
                && widths.getMax() <= MOST_COLUMNS
                && grid.leaf().type() != char.class
                && (widths.getMax() <= 2 || !(isSquare || isBits || PlainTypes.isBoard(grid.text())));
    }

    private boolean isTiedToAnother(Measure length, List<Measure> sizes) {
        for (int step : guess.isOpen(length) && length.part().indexes().isEmpty() ? List.of(0, -1, 1) : List.of(0)) {
            for (Measure size : sizes) {
                Chain tie = Chain.equal(length, size.plus(step));
                if (guess.holds(tie) && keep(tie, length, size)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Two sizes that have limits of their own are free of each other, unless the statement may say otherwise. */
    private boolean keep(Chain tie, Measure length, Measure size) {
        if (guess.limits().ties(length, size)) {
            return true;
        }
        if (guess.isOpen(length) || guess.isOpen(size)) {
            return guess.keep(tie);
        }
        // Lists of one length mostly belong together item by item, and that often goes unsaid.
        boolean areLists = Stream.of(length, size)
                .allMatch(list ->
                        list.part().indexes().isEmpty() && list.part().type().isArray());
        boolean isOneGrid = length.part().parameter() == size.part().parameter();
        boolean isLikely = size.kind() == Term.Kind.VALUE || areLists || (!isOneGrid && guess.hasUnread(ONLY_SOME));
        return guess.limits().range(length).most() == guess.limits().range(size).most()
                && (isLikely ? guess.keep(tie) : guess.keepIfPromised(tie, isOneGrid ? SQUARE : SAME_LENGTH));
    }
}
