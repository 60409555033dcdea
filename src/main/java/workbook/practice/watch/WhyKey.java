package workbook.practice.watch;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;
import workbook.code.sandbox.Workshop;
import workbook.practice.Checks;
import workbook.practice.FailureFinder;
import workbook.practice.FixTiers;
import workbook.practice.NextStep;
import workbook.practice.Practice;
import workbook.text.BadInput;

/** Answers the key {@code w} in watch. The first press traces and searches, and each later one tells more of the fix. */
final class WhyKey {
    private final Practice practice;
    private final WhyDisplay display;
    private Optional<Answered> last = Optional.empty();
    private volatile boolean busy;

    /** What is on the screen for one verdict. */
    private record Answered(NextStep step, Inquiry inquiry, SearchResult result) {}

    WhyKey(Practice practice, WhyDisplay display) {
        this.practice = practice;
        this.display = display;
    }

    boolean isBusy() {
        return busy;
    }

    @SuppressWarnings("ReferenceEquality") // each verdict starts a fresh screen, even if it equals the one before
    void press(NextStep step, Workshop workshop) {
        Optional<Answered> known = last.filter(answered -> answered.step == step);
        if (known.isPresent()) {
            int tier = new FixTiers(practice).next(known.get().result);
            display.searched(known.get().inquiry, known.get().result, tier, tier);
            return;
        }
        busy = true;
        try {

            Optional<Inquiry> inquiry = step instanceof NextStep.Tested tested && !(step instanceof NextStep.Done)
                    ? new FailureFinder(practice, workshop)
                            .find(tested, Checks.SEED, display::checking)
                            .inquiry()
                    : Optional.empty();
            inquiry.ifPresentOrElse(found -> explain(step, found), () -> display.nothingToTrace(step));
        } catch (CancellationException stopped) {
            display.searchStopped();
        } catch (BadInput problem) {
            display.problem(problem);
        } finally {
            busy = false;
        }
    }

    private void explain(NextStep step, Inquiry inquiry) {
        Optional<Stretch> stretch = inquiry.trace();
        display.trace(inquiry, stretch);
        FixTiers tiers = new FixTiers(practice);
        SearchResult result = inquiry.search(stretch, tiers.earlier(inquiry), display.searching());
        last = Optional.of(new Answered(step, inquiry, result));
        display.searched(inquiry, result, 1, tiers.next(result));
    }
}
