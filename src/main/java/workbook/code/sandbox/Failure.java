package workbook.code.sandbox;

import java.lang.reflect.InvocationTargetException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Reason;
import workbook.code.SourceLine;
import workbook.code.source.Source;
import workbook.text.Literal;

/**
 * How a call ended without a result, as the JVM that ran it saw that. {@link #in} adds the lines of the source.
 *
 * @param details they fill the holes of the reason's sentence
 * @param frames those in the code that was called, the innermost first
 */
public record Failure(Reason reason, List<Object> details, List<Failure.Line> frames) implements Wire.Ending {
    private static final int LONGEST_MESSAGE = 200;

    record Line(String className, String method, String file, int number) {
        SourceLine in(List<Source> sources) {
            return sourceOf(this, sources).line(number);
        }
    }

    /** What the workbook throws to stop some code. It is an Error, so that it passes a {@code catch (Exception e)}. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1L;
        private final Reason reason;
        private final transient Object[] details;

        Stop(Reason reason, Object... details) {
            this.reason = reason;
            this.details = details;
        }
    }

    static Failure of(Reason reason, Object... details) {
        return new Failure(reason, List.of(details), List.of());
    }

    public static Failure of(Throwable wrapped) {
        Throwable thrown = unwrap(wrapped);
        StackTraceElement[] stack = thrown.getStackTrace();
        if (thrown instanceof Stop stop) {
            return of(stop.reason, stop.details).at(stack);
        }
        if (thrown instanceof StackOverflowError) {
            return of(Reason.RECURSED_TOO_DEEP).at(stack);
        }
        if (thrown instanceof OutOfMemoryError) {
            Invocation.freeReserve();
            return outOfMemory().at(stack);
        }
        // Thrown by their own line, as in the starter, rather than by an unmodifiable list.
        if (thrown instanceof UnsupportedOperationException && stack.length > 0 && isTheirs(stack[0])) {
            return of(Reason.UNWRITTEN, stack[0].getMethodName()).at(stack);
        }
        String name = thrown.getClass().getName().replaceFirst(".*[.$](?=\\D)", "");
        String classes = Stream.<Class<?>>iterate(thrown.getClass(), Objects::nonNull, Class::getSuperclass)
                .map(Class::getName)
                .collect(Collectors.joining(" "));
        String said = thrown.getMessage();
        String text = said == null ? "" : said.replace('\n', ' ');
        return of(Reason.THREW, name, said == null ? "" : ":\n" + Literal.cut(text, LONGEST_MESSAGE), text, classes)
                .at(stack);
    }

    static Failure outOfMemory() {
        return of(Reason.OUT_OF_MEMORY, Child.HEAP_MEGABYTES);
    }

    Failure at(StackTraceElement[] stack) {
        return new Failure(
                reason,
                details,
                Stream.of(stack)
                        .filter(Failure::isTheirs)
                        .distinct()
                        .map(frame -> new Line(
                                frame.getClassName(),
                                frame.getMethodName(),
                                String.valueOf(frame.getFileName()),
                                frame.getLineNumber()))
                        .toList());
    }

    Failure becoming(Reason other, Object... otherDetails) {
        return new Failure(other, List.of(otherDetails), frames);
    }

    public Fault in(List<Source> sources) {
        if (frames.isEmpty() || sources.isEmpty()) {
            return Fault.of(reason, Evidence.NONE, details.toArray());
        }
        List<Place> callers = frames.stream()
                .skip(1)
                .map(frame -> new Place(sourceOf(frame, sources).file(), frame.number(), 0))
                .toList();
        SourceLine reached = frames.get(0).in(sources);
        return Fault.of(
                reason,
                new Evidence.Stack(
                        reached, callers, frames.get(frames.size() - 1).method().startsWith("<")),
                details.toArray());
    }

    /** Files in different packages may have the same name. */
    private static Source sourceOf(Line frame, List<Source> sources) {
        String packageLine = "package " + frame.className().replaceFirst("\\.[^.]*$", ";");
        return sources.stream()
                .filter(source -> source.compiledName().equals(frame.file()))
                .min(Comparator.comparing(source -> !source.text().contains(packageLine)))
                .orElse(sources.get(0));
    }

    private static Throwable unwrap(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        Throwable cause = thrown.getCause();
        return wrapper && cause != null ? unwrap(cause) : thrown;
    }

    private static boolean isTheirs(StackTraceElement frame) {
        return ProgramLoader.NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0;
    }
}
