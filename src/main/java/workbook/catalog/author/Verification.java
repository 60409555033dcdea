package workbook.catalog.author;

import java.util.List;
import workbook.kata.Kata;

/** What was found out about one kata, in the order of the checks. */
public record Verification(Kata kata, List<Item> items) {

    public enum State {
        SOUND,
        /** Something optional is missing, or is still a guess. */
        NOTE,
        UNSOUND
    }

    /** The message of an unsound item starts with its place. */
    public record Item(State state, String message) {}

    public long problems() {
        return items.stream().filter(item -> item.state == State.UNSOUND).count();
    }
}
