package workbook.practice.watch;

import java.nio.file.Path;
import workbook.kata.Kata;
import workbook.text.BadInput;

/** Something that happened in watch between two verdicts. */
public sealed interface Notice {
    /** {@code following} is the kata after the one that was started. */
    record Started(Kata kata, Kata following) implements Notice {}

    record AnotherWatcher() implements Notice {}

    record AllPassed() implements Notice {}

    record OnlyOneLeft(Kata kata) implements Notice {}

    record CaseSaved(Path file) implements Notice {}

    record NotStarted(BadInput problem) implements Notice {}

    record NotRecorded(String cause) implements Notice {}
}
