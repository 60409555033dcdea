package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import workbook.contract.BadInput;

class TutorTest {
    private final StringWriter out = new StringWriter();
    private final Tutor tutor =
            new Tutor(Workbook.named("blocks"), new Screen(new PrintWriter(out), false), Path.of(""));

    @Test
    void aStepsResultIsHeldBackUntilTheNextCall() {
        tutor.next();
        assertFalse(screenOf(tutor::next).contains("The B spoils it"));
        says(tutor::next, "Result: false", "The B spoils it", "step 3 of 4", "Predict: ");
    }

    @Test
    void backShowsTheStepBeforeAndThenTheLessonBefore() {
        tutor.start(2);
        tutor.next();
        says(tutor::back, "Lesson 2: Popping (step 1 of");
        says(tutor::back, "Lesson 1: Finding the squares (step 1 of");
        says(tutor::back, "Lesson 1: Finding the squares (step 1 of");
    }

    @Test
    void nextLeadsThroughEveryLessonAndStopsAtTheEnd() {
        for (int i = 0; i < 40; i++) {
            tutor.next();
        }
        assertTrue(out.toString().contains("End of lesson 4"));
        says(tutor::next, "That was the last lesson.");
    }

    @Test
    void aWalkThroughPrintsTheRealValue() {
        tutor.walkThrough(2);
        says(() -> tutor.tell("whatever came out"), "Result: whatever came out", "step 2 of");
    }

    @Test
    void theListMarksTheLessonUnderWay() {
        tutor.start(3);
        says(tutor::list, "> lesson(3)  The two pointers of a fall", "03-fall.jsh");
        assertTrue(
                assertThrows(BadInput.class, () -> tutor.start(9)).getMessage().contains("1 to 4, not 9"));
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
