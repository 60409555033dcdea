package workbook.ui.report;

import java.util.List;
import java.util.Locale;
import workbook.check.why.FixSearch;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.text.Prose;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Shows how the search for a small edit goes, and then tells as much of the fix as the learner has asked for. */
public record FixReport(Screen screen, Asking asking) {
    private static final int MOST_CHANGES_SHOWN = 12;

    /** How the learner asks for the next tier, and stops the search. */
    public enum Asking {
        BY_COMMAND(
                "For the line to edit, run kata why again. For the whole edit, add --reveal",
                "For the edit itself, run kata why again.",
                "Ctrl-C stops it"),
        BY_KEY("For the line to edit, press w again.", "For the edit itself, press w again.", "r stops it");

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
        return (tried, all, verifying) -> line.say(String.format(
                Locale.ROOT,
                verifying
                        ? "Looking for a fix: testing a possible fix (%3$s)"
                        : "Looking for a fix: %1$,d of %2$,d small edits tried (%3$s)",
                tried,
                all,
                asking.toStop));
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
                        case UNFINISHED ->
                            "We look for a fix only when all your methods are written, because a fix has to pass every scenario.";
                        case SLOW -> "We did not look for a small edit, because slow code needs a faster algorithm.";
                        case ONLY_EXAMPLES ->
                            "A few examples cannot verify a fix. That needs other inputs, and a trusted solution that answers them (--against).";
                    });
        }
    }

    private void showNone(SearchResult.NoFix none) {
        screen.say(
                Style.BOLD,
                none.timeRanOut()
                        ? String.format(
                                Locale.ROOT,
                                "We found no small edit that fixes it. We tried the %,d most likely edits of %,d in %d s.",
                                none.tried(),
                                none.all(),
                                FixSearch.TIME_ALLOWED.toSeconds())
                        : "No small edit fixes it. We tried other operators, numbers, names and types.");
        screen.say(
                none.oneWasSlow()
                        ? "With one edit the answers were right, but the code was too slow on a large input."
                        : "Your code may lack a condition or a statement, or have several faults.");
    }

    private void showTiers(Inquiry inquiry, SearchResult.Fix fix, int first, int last) {
        List<SearchResult.Fix.Change> changes = fix.changes();
        if (first == 1) {
            screen.say(Style.GREEN, "A small edit fixes it. Look at " + methods(fix.methods()) + ".");
            screen.say(Style.FAINT, evidence(inquiry, fix));
        }
        if (first <= 2 && last >= 2) {
            screen.say(
                    Style.GREEN,
                    (changes.size() == 1 ? "The edit is at " : "The edit is in " + changes.size() + " lines, from ")
                            + changes.get(0).place());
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
            screen.line("  ... and " + Prose.count(changes.size() - MOST_CHANGES_SHOWN, "more line")
                    + ". For the whole file, add --json");
        }
        screen.say(
                Style.FAINT,
                last == 1 ? asking.forTheLine : last == 2 ? asking.forTheEdit : "We have not changed your file.");
    }

    private static String evidence(Inquiry inquiry, SearchResult.Fix fix) {
        String cases = Prose.count(fix.check().cases(), "case");
        return (inquiry.kata().files().features().isEmpty()
                        ? "With it, your file answers as the trusted code does on " + cases + "."
                        : "With it, your file passes every scenario, and a new check of " + cases + ".")
                + (fix.check().guessed() ? " They are guessed, so that is weak evidence." : "")
                + (fix.check().cutShort() ? " That check was cut short, because one of the files takes long." : "");
    }

    private static String methods(List<String> names) {
        List<String> named = names.stream().filter(name -> !name.isEmpty()).toList();
        String methods = (named.size() == 1 ? "the method " : "the methods ") + String.join("(), ", named) + "()";
        return named.isEmpty() ? "your fields" : named.size() < names.size() ? "your fields and " + methods : methods;
    }
}
