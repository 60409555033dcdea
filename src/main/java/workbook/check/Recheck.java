package workbook.check;

import java.util.Optional;
import java.util.stream.Stream;
import workbook.code.sandbox.Submission;

/** Holds an edited file to the same standard as the file that was checked. It neither shrinks nor explains a failure. */
public interface Recheck {
    /**
     * What one check came to.
     *
     * @param passed how many inputs were answered rightly. It is 0 if none could be made beyond the examples
     * @param guessed whether the inputs come from guessed limits
     * @param cutShort whether inputs were left out, because a file is slow
     */
    record Result(int passed, Optional<Trial> failure, boolean guessed, boolean cutShort) {}

    /** A few hundred small inputs with their right answers, each made when it is asked for. They rule out most wrong edits at once. */
    Stream<Trial> samples(long seed);

    /** A whole check, at every size. It throws {@link CancellationException} once the workshop is abandoned. */
    Result on(Submission edited, long seed);
}
