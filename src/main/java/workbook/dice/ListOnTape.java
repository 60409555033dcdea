package workbook.dice;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import workbook.picture.Span;

/** Finds the rolls that made the items of one list, so that any item can be cut, and not only the last. */
final class ListOnTape {
    private final Tape tape;
    private final int lengthAt;
    private final int length;
    /** The indexes of the rolls after the length's, by their site, up to the next roll of that length. */
    private final Map<Integer, List<Integer>> bySite = new LinkedHashMap<>();

    ListOnTape(Tape tape, int lengthAt) {
        this.tape = tape;
        this.lengthAt = lengthAt;
        this.length = (int) tape.all().get(lengthAt).value();
        for (int i = lengthAt + 1; i < tape.all().size() && site(i) != site(lengthAt); i++) {
            bySite.computeIfAbsent(site(i), site -> new ArrayList<>()).add(i);
        }
    }

    /** Whether a site has several rolls for each item, as a grid has. The items may then be its rows or its columns. */
    boolean spansGrid() {
        return bySite.values().stream().anyMatch(indexes -> indexes.size() > length && indexes.size() % length == 0);
    }

    Tape without(Span items, boolean asColumns) {
        BitSet dropped = new BitSet();
        int claimedUpTo = lengthAt;
        for (List<Integer> indexes : bySite.values()) {
            if (indexes.get(0) <= claimedUpTo) {
                continue; // it is a later part of items that have been cut already
            }
            if (indexes.size() == length) {
                dropped.set(
                        indexes.get(items.first()),
                        items.last() + 1 < length ? indexes.get(items.last() + 1) : indexes.get(length - 1) + 1);
                claimedUpTo = indexes.get(length - 1);
            } else if (indexes.size() % length == 0) {
                dropFromGrid(indexes, items, asColumns, dropped);
            }
        }
        return tape.edited(
                dropped::get,
                i -> i == lengthAt
                        ? tape.all().get(i).nearer(items.length())
                        : tape.all().get(i));
    }

    /** One length may serve both sides of a square, which then loses rows together with its columns. */
    private void dropFromGrid(List<Integer> cells, Span items, boolean asColumns, BitSet dropped) {
        int otherSide = cells.size() / length;
        boolean isSquare = isSideOfSquare(otherSide);
        for (int i = 0; i < cells.size(); i++) {
            boolean inRow = items.holds(i / otherSide);
            if (asColumns ? items.holds(i % length) || (inRow && isSquare) : inRow) {
                dropped.set(cells.get(i));
            }
        }
    }

    private boolean isSideOfSquare(int otherSide) {
        return otherSide == length
                && tape.all().stream()
                                .filter(each -> each.isLength() && each.value() == length)
                                .count()
                        == 1;
    }

    private int site(int index) {
        return tape.all().get(index).site();
    }
}
