package workbook.dice;

import static workbook.text.Messages.message;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** Replays a tape. Each site has its own rolls, so a list that has become shorter does not shift what follows it. */
final class TapeRoller extends Roller {
    /** A loop that rolls until it likes the result would never end on the simplest value. */
    private static final int MOST_MISSING = 100;

    private final Map<Integer, Deque<Long>> bySite;
    private int missing;

    TapeRoller(Tape tape) {
        super(true);
        bySite = tape.bySite();
    }

    @Override
    long next(int site, String name, boolean isLength, long least, long most) {
        Long value = bySite.getOrDefault(site, new ArrayDeque<>()).poll();
        if (value == null && ++missing > MOST_MISSING) {
            throw new Dropped(message("kata.tapeHasRunOut"));
        }
        return within(value == null ? 0 : value, least, most);
    }
}
