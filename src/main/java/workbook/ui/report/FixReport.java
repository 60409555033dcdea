package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import workbook.check.Coverage;
import workbook.check.why.FixSearch;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.text.Messages;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Shows how the search for a small edit goes, and then tells as much of the fix as the learner has asked for. */
public record FixReport(Screen screen, Asking asking) {
    public static final int ROWS_OF_FIRST_TIER = 3;

    /** For an edit in one line. */
    public static final int ROWS_OF_ALL_TIERS = 6;

    private static final int MOST_CHANGES_SHOWN = 12;

    /** How the learner asks for the next tier, and stops the search. */
    public enum Asking {
        BY_COMMAND(message("why.lineByCommand"), message("why.editByCommand"), message("why.stopByCommand")),
        BY_KEY(message("why.lineByKey"), message("why.editByKey"), message("why.stopByKey"));

        private final String forTheLine;
        private final String forTheEdit;
        private final String toStop;

        Asking(String forTheLine, String forTheEdit, String toStop) {
            this.forTheLine = forTheLine;
            this.forTheEdit = forTheEdit;
            this.toStop = toStop;
        }
    }

    public FixSearch.Progress progress(ProgressLine line) {
        return (tried, all, verifying) -> line.say(
                verifying
                        ? message("why.verifying", tried, all, asking.toStop)
                        : message("why.searching", tried, all, asking.toStop));
    }

    /** Shows the tiers from {@code first} to {@code last}, which count from 1. */
    public void show(Inquiry inquiry, SearchResult result, int first, int last) {
        if (result instanceof SearchResult.Fix fix) {
            showTiers(inquiry, fix, first, last);
        } else if (result instanceof SearchResult.NoFix none) {
            showNone(none);
        } else if (result instanceof SearchResult.NoSearch why) {
            screen.say(
                    switch (why) {
                        case UNFINISHED -> message("why.noSearchIfUnfinished");
                        case REACHES_OUTSIDE -> message("why.noSearchIfOutside");
                        case SLOW -> message("why.noSearchIfSlow");
                        case ONLY_EXAMPLES -> message("why.noSearchOnExamples");
                    });
        }
    }

    private void showNone(SearchResult.NoFix none) {
        screen.say(
                Style.BOLD,
                none.timeRanOut()
                        ? message("why.timeRanOut", none.tried(), none.all(), FixSearch.TIME_ALLOWED.toSeconds())
                        : message("why.noFix"));
        screen.say(none.oneWasSlow() ? message("why.fixWasSlow") : message("why.whyNoFix"));
    }

    private void showTiers(Inquiry inquiry, SearchResult.Fix fix, int first, int last) {
        List<SearchResult.Fix.Change> changes = fix.changes();
        if (first == 1) {
            screen.say(Style.GREEN, message("why.fixFound", methods(fix.methods())));
            screen.say(Style.FAINT, evidence(inquiry, fix));
        }
        if (first <= 2 && last >= 2) {
            screen.say(
                    Style.GREEN,
                    changes.size() == 1
                            ? message("why.editInOneLine", changes.get(0).place())
                            : message(
                                    "why.editInSeveralLines",
                                    changes.size(),
                                    changes.get(0).place()));
        }
        for (SearchResult.Fix.Change change :
                changes.subList(0, last < 2 ? 0 : Math.min(MOST_CHANGES_SHOWN, changes.size()))) {
            String number = "%4d | ".formatted(change.place().line());
            if (last == 2) {
                screen.line(" " + number + change.old().strip());
            } else {
                screen.line(Style.RED, "-" + number + change.old().strip());
                screen.line(Style.GREEN, "+" + number + change.fixed().strip());
            }
        }
        if (last >= 2 && changes.size() > MOST_CHANGES_SHOWN) {
            screen.line(
                    "  " + message("why.moreChanges", Messages.count(changes.size() - MOST_CHANGES_SHOWN, "moreLine")));
        }
        screen.say(
                Style.FAINT,
                last == 1 ? asking.forTheLine : last == 2 ? asking.forTheEdit : message("why.fileUnchanged"));
    }

    private static String evidence(Inquiry inquiry, SearchResult.Fix fix) {
        if (fix.check().isEmpty()) {
            return message("why.fixPassesTests");
        }
        Coverage check = fix.check().get().coverage();
        String cases = Messages.count(check.cases(), "case");
        return (inquiry.kata().files().features().isEmpty()
                        ? message("why.fixAgrees", cases)
                        : message("why.fixPasses", cases))
                + (check.guessed() ? " " + message("why.fixRestsOnGuesses") : "")
                + (check.cutShort() ? " " + message("why.fixCheckCutShort") : "");
    }

    private static String methods(List<String> names) {
        List<String> named = names.stream().filter(name -> !name.isEmpty()).toList();
        String listed = String.join("(), ", named) + "()";
        String methods = named.size() == 1 ? message("why.method", listed) : message("why.methods", listed);
        return named.isEmpty()
                ? message("why.yourFields")
                : named.size() < names.size() ? message("why.yourFieldsAnd", methods) : methods;
    }
}
