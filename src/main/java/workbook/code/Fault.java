package workbook.code;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.text.Messages;

/** The learner's code gave no result to compare: it did not compile, crashed, or ran out of time. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Reason reason;
    private final transient Evidence evidence;
    private final transient Object[] details;

    private Fault(Reason reason, Evidence evidence, Object... details) {
        super(null, null, false, false);
        this.reason = reason;
        this.evidence = evidence;
        this.details = details;
    }

    /** The {@code details} fill the holes in the reason's sentence. */
    public static Fault of(Reason reason, Evidence evidence, Object... details) {
        return new Fault(reason, evidence, details);
    }

    /** For a file that cannot be read, in a command that goes on without it. */
    public static Fault of(BadInput unreadable) {
        return of(Reason.UNREADABLE, Evidence.NONE, unreadable.getMessage(), unreadable.brief());
    }

    public Reason reason() {
        return reason;
    }

    public Verdict verdict() {
        return reason.verdict;
    }

    public String sentence() {
        return message("fault." + reason, details);
    }

    /** The sentence and the excerpt, for a file that is not the learner's. */
    public String about(Path file) {
        String key = "fault." + reason + ".about";
        Object[] holes = Stream.concat(Stream.of(file), Stream.of(details)).toArray();
        return ((Messages.has(key) ? message(key, holes) : sentence()) + "\n" + excerpt()).strip();
    }

    /** The reason in a few words, without the file's name and without advice. */
    public String brief() {
        String key = "fault." + reason + ".brief";
        return Messages.has(key) ? message(key, details) : sentence();
    }

    /** Whether the method is still as the starter has it. */
    public boolean isUnwritten() {
        return reason == Reason.UNWRITTEN;
    }

    /** The simple name of what the learner's code threw, if it threw anything. */
    public Optional<String> exception() {
        return Optional.ofNullable(
                switch (reason) {
                    case THREW -> details[0].toString();
                    case UNWRITTEN -> "UnsupportedOperationException";
                    case RECURSED_TOO_DEEP -> "StackOverflowError";
                    case OUT_OF_MEMORY -> "OutOfMemoryError";
                    default -> null;
                });
    }

    /** Whether each of the compiler's errors would go away if some class or method were written. */
    public boolean namesUnwrittenCode() {
        return evidence instanceof Evidence.CompileErrors compiler
                && compiler.errors().stream().allMatch(Evidence.CompileError::namesUnwrittenCode);
    }

    /** The first class that the compiler has not found. It is empty if an import is missing too, because its package is then unclear. */
    public Optional<String> unknownClass() {
        return evidence instanceof Evidence.CompileErrors compiler
                        && compiler.errors().stream()
                                .noneMatch(error -> error.line().code().strip().startsWith("import "))
                ? compiler.errors().stream()
                        .map(Evidence.CompileError::unknownName)
                        .filter(name -> name.matches("\\p{Lu}.*\\p{Ll}.*"))
                        .findFirst()
                : Optional.empty();
    }

    /** The exception of the code under test that lies behind an error of ours, if there is one. */
    public static Optional<Fault> thrownBehind(Throwable error) {
        return Stream.concat(Stream.of(error, error.getCause()), Stream.of(error.getSuppressed()))
                .flatMap(each ->
                        each instanceof Fault fault && fault.reason == Reason.THREW ? Stream.of(fault) : Stream.empty())
                .findFirst();
    }

    /** Whether a {@code throw} statement caused it. Without the source, every exception may be meant. */
    public boolean isThrownOnPurpose() {
        return reason == Reason.THREW
                && (!(evidence instanceof Evidence.Stack stack)
                        || stack.reached().code().matches(".*(\\bthrow\\b|orElseThrow).*"));
    }

    /** Whether the exception is of the class with this name, or of a subclass. The name may lack its package. */
    public boolean isA(String name) {
        return thrownClasses().stream().anyMatch(type -> ("." + type.replace('$', '.')).endsWith("." + name));
    }

    /** The real exception was thrown in another JVM. This has its message, and its nearest class that is in the JDK. */
    public RuntimeException asException() {
        for (String name : thrownClasses()) {
            try {
                return Class.forName(name, false, ClassLoader.getPlatformClassLoader())
                        .asSubclass(RuntimeException.class)
                        .getConstructor(String.class)
                        .newInstance(thrownMessage().orElse(null));
            } catch (ReflectiveOperationException | ClassCastException notOfTheJdk) {
                // The class above it is next.
            }
        }
        return this;
    }

    private List<String> thrownClasses() {
        return reason == Reason.THREW ? List.of(details[3].toString().split(" ")) : List.of();
    }

    /** The message of what was thrown, if it had one. */
    public Optional<String> thrownMessage() {
        return reason == Reason.THREW
                ? Optional.of(details[2].toString()).filter(text -> !text.isEmpty())
                : Optional.empty();
    }

    /** The lines that a call had reached, the innermost first. */
    public List<Place> stack() {
        return evidence instanceof Evidence.Stack stack
                ? Stream.concat(Stream.of(stack.reached().place()), stack.callers().stream())
                        .toList()
                : List.of();
    }

    /** The line of their file that it concerns first. */
    public Optional<Place> place() {
        Optional<Place> first = evidence instanceof Evidence.CompileErrors compiler
                ? Optional.of(compiler.errors().get(0).line().place())
                : stack().stream().findFirst();
        return first.filter(place -> place.line() > 0);
    }

    public Evidence evidence() {
        return evidence;
    }

    /** The lines of their file that it concerns, laid out; empty where that cannot be told. */
    public String excerpt() {
        return evidence.text();
    }

    @Override
    public String getMessage() {
        return sentence();
    }
}
