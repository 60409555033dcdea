package workbook.code.source;

import java.nio.file.Path;
import workbook.code.Fault;
import workbook.code.Place;

/** Something in the learner's folder that gets a warning, mostly because it was not run. It changes the verdict only if it looks like a test. */
public sealed interface LeftOut {
    /** The file cannot be read or does not compile, and nothing needs it. */
    record Unusable(Path file, Fault fault) implements LeftOut {}

    /** The file declares a class that {@code original} has too. */
    record Copy(Path file, String className, Path original) implements LeftOut {}

    /** The solution compiles only without this file, because it uses the name of the file's class for something else. */
    record Namesake(Path file) implements LeftOut {}

    /** The input of a red test breaks the puzzle's limits. The test still counts. */
    record OutsideLimits(String place, String reason) implements LeftOut {}

    /** The file imports something that the workbook does not have. */
    record OtherLibrary(Path file, String imported) implements LeftOut {}

    /** A step of theirs crashed after one of ours, and may have counted on what ours had set up. */
    record MixedSteps(String place) implements LeftOut {}

    /** A warning of JUnit's, in its own words. */
    record JunitWarning(String reason) implements LeftOut {}

    /** One of their step definitions matches a step of ours, which only our scenarios use. */
    record Clash(Place definition, String step) implements LeftOut {}
}
