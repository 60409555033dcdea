package workbook.ui.book;

import static workbook.text.Messages.message;

import java.util.List;
import workbook.code.Fault;
import workbook.picture.Frame;
import workbook.picture.Labels;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.scenarios.Outcome;

/** How one scenario went, in words and in pictures. */
record Result(Mark mark, String label, String sentence, String excerpt, List<Panel> panels, List<Frame> figures) {

    static Result of(Outcome outcome, String whose) {
        if (outcome instanceof Outcome.Passed) {
            return plain(Mark.PASSED, message("book.passedOn", whose), "", "");
        }
        if (outcome instanceof Outcome.Wrong wrong) {
            return of(wrong.mismatch(), message("book.failedOn", whose));
        }
        if (outcome instanceof Outcome.Crashed crashed) {
            Fault fault = crashed.fault();
            return fault.isUnwritten()
                    ? plain(Mark.WAITING, message("book.unwritten"), fault.sentence(), "")
                    : plain(Mark.FAILED, message("book.failedOn", whose), fault.sentence(), fault.excerpt());
        }
        if (outcome instanceof Outcome.Skipped skipped) {
            return plain(
                    Mark.WAITING,
                    message("book.skippedOn", whose),
                    message("book.missingMethod", skipped.missingMethod()),
                    "");
        }
        return outcome instanceof Outcome.Invalid invalid
                ? invalid(invalid)
                : plain(Mark.WAITING, message("book.notRunOn", whose), "", "");
    }

    private static Result of(Mismatch mismatch, String label) {
        return new Result(
                Mark.FAILED,
                label,
                mismatch.sentence(),
                "",
                mismatch.panels(),
                mismatch.figures(new Labels(message("picture.byTheRules"), message("book.yourCodeAsTitle"))));
    }

    /** For a scenario that does not pass on the reference, whatever other code makes of it. */
    static Result invalid(Outcome onReference) {
        String label = message("book.invalidScenario");
        if (onReference instanceof Outcome.Wrong wrong) {
            Mismatch mismatch = wrong.mismatch();
            return new Result(
                    Mark.BROKEN,
                    label,
                    mismatch.sentenceByTheRules(),
                    wrong.scenario().link(wrong.line()),
                    mismatch.panelsByTheRules(),
                    mismatch.figures(Labels.scenarioIsWrong()));
        }
        return plain(
                Mark.BROKEN,
                label,
                "",
                onReference instanceof Outcome.Invalid invalid
                        ? invalid.message()
                        : message("book.referenceGivesNoAnswer"));
    }

    private static Result plain(Mark mark, String label, String sentence, String excerpt) {
        return new Result(mark, label, sentence, excerpt, List.of(), List.of());
    }

    boolean isFailed() {
        return mark == Mark.FAILED;
    }

    boolean saysMore() {
        return !(sentence + excerpt).isEmpty();
    }
}
