package workbook.kata;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HintsTest {
    private final Hints hints = new Hints("""
            # Hints

            Some words.

            ## @one @two `first` @three `second`

            1. A nudge
               on two lines.
            2. Use `a < b`:
               ```java
               if (a < b) {
                   go();
               }
               ```
               Then stop.

            ## @four

            1. Only one.

            ## @five

            1. Call fall.
               - Let the blocks drop.
            2. Call pop.
            """);

    @Test
    void everyTagOfAHeadingGetsItsTiers() {
        List<String> tiers =
                List.of("A nudge on two lines.", "Use `a < b`:\n   if (a < b) {\n       go();\n   }\nThen stop.");
        assertEquals(tiers, hints.tiers("@one", Set.of()));
        assertEquals(tiers, hints.tiers("@three", Set.of()));
        assertEquals(List.of("Only one."), hints.tiers("@four", Set.of()));
        assertEquals(List.of(), hints.tiers("", Set.of()));
    }

    @Test
    void aHintThatNamesADeletedMethodIsRewordedOrLeftOut() {
        assertEquals(List.of("Call fall.", "Call pop."), hints.tiers("@five", Set.of()));
        assertEquals(List.of("Let the blocks drop."), hints.tiers("@five", Set.of("fall", "pop")));
    }

    @Test
    void aMethodBelongsToTheTagsBeforeIt() {
        assertEquals(Optional.of("first"), hints.method("@two"));
        assertEquals(Optional.of("second"), hints.method("@three"));
        assertEquals(Optional.empty(), hints.method("@four"));
    }
}
