package workbook.code.sandbox;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.text.Literal;

/**
 * Work of ours that runs in the child JVM because it runs a learner's code, such as a run of their JUnit tests. It needs
 * a constructor without parameters.
 */
public interface ChildJob {
    /** Sends numbers, strings and arrays of them to the parent. Each report gives the job its whole time limit again. */
    interface Reporter {
        void report(@Nullable Object... fields);

        /** From now on the job gets this much time on top of its limit. Where calls have no limit, this does nothing. */
        default void allow(Duration more) {}
    }

    /** {@code classes} has the learner's classes. */
    void run(ClassLoader classes, List<Object> arguments, Reporter parent) throws Exception;

    /** Creates an object of one of the loaded classes, whatever the access of its constructor. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        return Program.instantiate(type);
    }

    /** A deep copy of plain data, for a call that may change its arguments. */
    static Object[] copy(Object[] arguments) {
        try {
            return (Object[])
                    requireNonNull(Codec.decode(Codec.encode(arguments, 0).array()));
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Writes what a call in another JVM did to its array arguments into those that were passed here. */
    static void copyBack(Object[] changed, Object[] arguments) {
        LearnerSolver.copyBack(List.of(changed), arguments);
    }

    /** The value in a form that a report can hold: itself if it is plain data, and otherwise its text. */
    static @Nullable Object sendable(@Nullable Object value) {
        if (value == null || Codec.carries(value.getClass())) {
            return value;
        }
        return value.getClass().isArray() ? Literal.of(value) : String.valueOf(value);
    }

    /** What the learner's code threw, in a form that a report can hold. {@link JobRunner#fault} reads it. */
    static @Nullable Object[] thrown(Throwable thrown) {
        return Invocation.threw(thrown).fields();
    }
}
