package workbook.code.source;

import java.nio.file.Path;
import java.util.List;
import workbook.code.Place;

/** A reason why a file that compiles here would not compile on the judge. */
public sealed interface JudgeWarning {
    /** Learners' notes give this version. The judge has no official page about it. */
    int JUDGES_JAVA = 14;

    /** The file compiles from Java {@code version} on. {@code place} is the first that an older one refuses. */
    record NewerJava(int version, Place place) implements JudgeWarning {}

    /** From Java 25 on, a method may stand outside any class. */
    record NoClass() implements JudgeWarning {}

    /** We read a no-break space as a space, and pass over invisible characters. A plain compiler does not. */
    record OddCharacter(Place place) implements JudgeWarning {}

    /** The judge takes one file, and the solution needs these others too. */
    record HasHelpers(List<Path> helpers) implements JudgeWarning {}
}
