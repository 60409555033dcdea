package workbook.check;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import workbook.solution.Submission;

/** Holds an edited file to the same standard as the file that was checked. It neither shrinks nor explains a failure. */
@API(status = INTERNAL)
public interface Recheck {
    /** {@code passed} counts the inputs that were answered rightly. */
    record Result(int passed, Optional<Trial> failure) {}

    /** A few hundred small inputs with their right answers. They rule out most wrong edits at once. */
    List<Trial> samples(long seed);

    /** A whole check, at every size. It throws {@link CancellationException} once the workshop is abandoned. */
    Result on(Submission edited, long seed);
}
