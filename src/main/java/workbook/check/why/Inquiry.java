package workbook.check.why;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.check.Finding;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.picture.Frame;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;

/** One failure of a learner's code, with all that it takes to trace it and to look for a fix. */
public sealed interface Inquiry permits CallInquiry, TestInquiry {
    /** Where the failure comes from. */
    sealed interface Origin {
        Verdict verdict();

        Optional<Fault> fault();
    }

    /** The case that a check has found. */
    record FromCheck(Finding.Failed failed) implements Origin {

        @Override
        public Verdict verdict() {
            return failed.example().trial().verdict();
        }

        @Override
        public Optional<Fault> fault() {
            return failed.example().trial().theirs().fault();
        }
    }

    /** A red test, or a red scenario, which is the only one in {@code features}. {@code actual} is the result of its last call, if that is known. */
    record FromScenario(
            Outcome.Failed failure,
            List<FeatureFile> features,
            @Nullable Object actual) implements Origin {
        @Override
        public Verdict verdict() {
            return failure.verdict();
        }

        @Override
        public Optional<Fault> fault() {
            return failure.crash();
        }
    }

    Kata kata();

    Origin origin();

    Workshop workshop();

    /** The code that is traced and edited. */
    List<Source> sources();

    /** Runs the code under observation, and picks the part that matters. It is empty if nothing could be observed. */
    Optional<Stretch> trace();

    /** What the rules give for this case, as the book draws it. */
    List<Frame> byTheRules();

    /**
     * Looks for a small edit that fixes it. It throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned.
     *
     * @param earlier the id of the edit that the learner has been told of. It is tried first, so that the tiers agree
     */
    SearchResult search(Optional<Stretch> stretch, Optional<String> earlier, FixSearch.Progress progress);

    /** Whether the run has only come to a method that is still as the starter has it. */
    default boolean isUnwritten() {
        return origin().fault().filter(Fault::isUnwritten).isPresent();
    }

    /** Whether the input comes from guessed limits, and so may be illegal. */
    default boolean isGuessed() {
        return origin() instanceof FromCheck check && check.failed().example().isGuessed();
    }
}
