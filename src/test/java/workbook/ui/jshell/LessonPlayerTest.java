package workbook.ui.jshell;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import workbook.cli.Workbook;
import workbook.text.BadInput;
import workbook.ui.terminal.Screen;

class LessonPlayerTest {
    private final StringWriter out = new StringWriter();
    private final LessonPlayer player =
            new LessonPlayer(Workbook.named("blocks"), new Screen(new PrintWriter(out)), Path.of(""));

    @Test
    void aStepsResultIsHeldBackUntilTheNextCall() {
        player.next();
        assertFalse(screenOf(player::next).contains("the B is in it"));
        says(player::next, "Result: false", "the B is in it", "step 3 of 4", "Predict: ");
    }

    @Test
    void backShowsTheStepBeforeAndThenTheLessonBefore() {
        player.start(2);
        player.next();
        says(player::back, "Lesson 2: Popping (step 1 of");
        says(player::back, "Lesson 1: Finding the squares (step 1 of");
        says(player::back, "Lesson 1: Finding the squares (step 1 of");
    }

    @Test
    void nextLeadsThroughEveryLessonAndStopsAtTheEnd() {
        for (int i = 0; i < 40; i++) {
            player.next();
        }
        assertTrue(out.toString().contains("End of lesson 4"));
        says(player::next, "That was the last lesson.");
    }

    @Test
    void aWalkThroughPrintsTheRealValue() {
        player.walkThrough(2);
        says(() -> player.tell("whatever came out"), "Result: whatever came out", "step 2 of");
    }

    @Test
    void theListMarksTheLessonUnderWay() {
        player.start(3);
        says(player::list, "> lesson(3)  The two pointers of a fall", "03-fall.jsh");
        assertTrue(
                assertThrows(BadInput.class, () -> player.start(9)).getMessage().contains("1 to 5, not 9"));
    }

    private void says(Runnable call, String... words) {
        new Workbook.Result(0, screenOf(call), "").says(words);
    }

    private String screenOf(Runnable call) {
        out.getBuffer().setLength(0);
        call.run();
        return out.toString();
    }
}
