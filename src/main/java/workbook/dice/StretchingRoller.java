package workbook.dice;

import java.util.Deque;
import java.util.Map;

/** Makes an input at full size whose items repeat those of a small one. What made that one slow then happens many times. */
final class StretchingRoller extends Roller {
    private final Map<Integer, Deque<Long>> bySite;

    StretchingRoller(Tape tape) {
        super(true);
        bySite = tape.bySite();
    }

    @Override
    long next(int site, String name, boolean isLength, long least, long most) {
        Deque<Long> values = bySite.get(site);
        if (isLength || values == null) {
            return most;
        }
        values.add(values.element());
        return within(values.remove(), least, most);
    }
}
