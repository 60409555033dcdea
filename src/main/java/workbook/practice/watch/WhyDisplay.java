package workbook.practice.watch;

import java.util.Optional;
import workbook.check.why.FixSearch;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;
import workbook.practice.NextStep;
import workbook.text.BadInput;

/** The part of the watch screen that the key {@code w} needs. */
public interface WhyDisplay {
    void checking(String doing);

    /** Starts a fresh screen with the learner's code at work on the failing call. */
    void trace(Inquiry inquiry, Optional<Stretch> stretch);

    void nothingToTrace(NextStep step);

    FixSearch.Progress searching();

    /** Shows the tiers of a fix from {@code first} to {@code last}, or else why there is none. */
    void searched(Inquiry inquiry, SearchResult result, int first, int last);

    /** A save or a key has ended the search. */
    void searchStopped();

    void problem(BadInput problem);
}
