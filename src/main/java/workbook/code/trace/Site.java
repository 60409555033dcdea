package workbook.code.trace;

import java.util.List;

/**
 * A place in the compiled code that reports when it is reached: the start of a method, of a line, or of a loop's turn.
 *
 * @param id sites are numbered in the order of the code, so a loop is a range of ids
 * @param file the index of its source
 * @param method the compiler's name for the method around it
 * @param locals the names of the local variables that have a value here
 * @param loopEnd at the start of a loop, the id of the loop's last site. Elsewhere it is -1
 */
public record Site(
        int id,
        int file,
        int line,
        String owner,
        String method,
        List<String> locals,
        int loopEnd,
        boolean startsMethod) {
    public boolean startsLoop() {
        return loopEnd >= 0;
    }

    /** Whether the loop that starts here holds the other site. */
    public boolean encloses(Site other) {
        return id <= other.id && other.id <= loopEnd;
    }

    /** A lambda, a constructor and the first values of static fields have no name that a learner has written. */
    public boolean isInNamedMethod() {
        return !method.startsWith("<") && !method.contains("$");
    }

    public boolean isInLambda() {
        return method.startsWith("lambda$");
    }

    /** The method as a learner would name it. A lambda goes by the method that holds it. */
    public String methodName() {
        String name = method.replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1");
        return name.matches("<.*|new|static|\\$.*") ? owner : name;
    }
}
