package workbook.ui.report;

import java.util.Optional;
import java.util.function.Consumer;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;
import workbook.code.edit.SmallEdit;
import workbook.code.trace.Step;
import workbook.ui.terminal.Page;
import workbook.ui.terminal.Screen;

/** The short form of {@code why}, which fits a laptop: the case, the few lines that matter, and room for the fix. */
public final class BriefWhy {
    private final Screen screen;
    private final Inquiry inquiry;
    private final Optional<Stretch> stretch;
    private int rowsLeft;

    public BriefWhy(Screen screen, Inquiry inquiry, Optional<Stretch> stretch, int rows) {
        this.screen = screen;
        this.inquiry = inquiry;
        this.stretch = stretch;
        this.rowsLeft = rows;
    }

    public void showBeforeSearch() {
        show(draft -> {
            new WhyReport(draft.screen()).showCase(inquiry);
            draft.screen().blank();
            if (stretch.isEmpty()) {
                new WhyReport(draft.screen()).sayWhyNoTrace(inquiry);
            } else if (!waitsForSearch()) {
                showLines(draft, Optional.empty());
            }
        });
    }

    public void showAfterSearch(SearchResult result) {
        if (waitsForSearch()) {
            show(draft -> showLines(
                    draft, result instanceof SearchResult.Fix fix ? Optional.of(fix.edit()) : Optional.empty()));
        }
    }

    /** Nothing in the trace of such a run points at a part of the code. A fix does. */
    private boolean waitsForSearch() {
        return stretch.filter(part ->
                        part.focus() instanceof Stretch.WholeRun && part.last().kind() == Step.Kind.RETURN)
                .isPresent();
    }

    private void showLines(Page draft, Optional<SmallEdit> fix) {
        new TraceReport(draft.screen(), stretch.orElseThrow(), inquiry.workshop())
                .showBriefly(rowsLeft - draft.rowsOfText(), fix);
        draft.screen().blank();
    }

    private void show(Consumer<Page> printing) {
        Page draft = new Page(screen);
        printing.accept(draft);
        rowsLeft -= draft.printFitting(rowsLeft);
    }
}
