package workbook.check.why;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import workbook.check.Coverage;
import workbook.code.Place;
import workbook.code.edit.SmallEdit;
import workbook.code.source.Source;

/** What the search for a small edit came to. */
public sealed interface SearchResult {
    /** The check that a fix has passed, after every scenario. */
    record Checked(Coverage coverage, long seed) {}

    /** Without a {@code check}, the edit has made a red test pass, and has turned nothing else red. */
    record Fix(SmallEdit edit, List<Source> before, Optional<Checked> check) implements SearchResult {
        /** The method, then the line, then the change. */
        public static final int TIERS = 3;

        /** One line that the edit changes. */
        public record Change(Place place, String old, String fixed) {}

        /** The same edit of the same code always has the same id. */
        public String id() {
            return edit.id();
        }

        /** The file that the edit is in, with the edit made. */
        public Source fixed() {
            return edit.appliedTo(before).get(edit.first().file());
        }

        /** The methods that the edit is in. A field has an empty name. */
        public List<String> methods() {
            return edit.replacements().stream()
                    .map(SmallEdit.Replacement::method)
                    .distinct()
                    .toList();
        }

        public List<Change> changes() {
            String[] old = before.get(edit.first().file()).text().split("\n", -1);
            String[] fixed = fixed().text().split("\n", -1);
            Path file = before.get(edit.first().file()).file();
            return IntStream.range(0, old.length)
                    .filter(i -> !old[i].equals(fixed[i]))
                    .mapToObj(i -> new Change(new Place(file, i + 1, 0), old[i], fixed[i]))
                    .toList();
        }
    }

    /** {@code oneWasSlow} says that an edit gave right answers, until it ran out of time on a large input. */
    record NoFix(int tried, int all, boolean timeRanOut, boolean oneWasSlow) implements SearchResult {}

    /** Why there was no search. */
    enum NoSearch implements SearchResult {
        /** A method is still as the starter has it. */
        UNFINISHED,
        /** An edit of code that uses files, the network or other programs could do harm. */
        REACHES_OUTSIDE,
        /** The answers are right, and the code is only slow. */
        SLOW,
        /** A few examples cannot verify an edit. */
        ONLY_EXAMPLES
    }
}
