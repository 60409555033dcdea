package workbook.code;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import workbook.text.BadInput;

/** The learner's code gave no result to compare: it did not compile, crashed, or ran out of time. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Verdict verdict;
    private final Reason reason;
    private final transient Evidence evidence;
    private final transient Object[] details;

    public Fault(Verdict verdict, String sentence, String excerpt) {
        this(verdict, Reason.OTHER, new Evidence.Lines(List.of(excerpt)), sentence, sentence);
    }

    private Fault(Verdict verdict, Reason reason, Evidence evidence, Object... details) {
        this.verdict = verdict;
        this.reason = reason;
        this.evidence = evidence;
        this.details = details;
    }

    /** The {@code details} fill the holes in the reason's sentence. */
    public static Fault of(Reason reason, Evidence evidence, Object... details) {
        return new Fault(reason.verdict, reason, evidence, details);
    }

    /** For a file that cannot be read, in a command that goes on without it. */
    public static Fault of(BadInput unreadable) {
        return of(Reason.OTHER, Evidence.NONE, unreadable.getMessage(), unreadable.brief());
    }

    public Verdict verdict() {
        return verdict;
    }

    public String sentence() {
        return reason.sentence.formatted(details);
    }

    /** The sentence and the excerpt, for a file that is not the learner's. */
    public String about(Path file) {
        String sentence = reason == Reason.UNWRITTEN
                ? file + " threw UnsupportedOperationException."
                : reason.sentence
                        .replaceFirst(
                                "^Your (code|file|class)",
                                Matcher.quoteReplacement(file.toString().replace("%", "%%")))
                        .formatted(details);
        return (sentence + "\n" + excerpt()).strip();
    }

    /** The reason in a few words, without the file's name and without advice. */
    public String brief() {
        return reason.brief.formatted(details);
    }

    /** Whether the method is still as the starter has it. */
    public boolean isUnwritten() {
        return reason == Reason.UNWRITTEN;
    }

    public boolean needsAHelper() {
        return reason == Reason.HELPER_OUTSIDE;
    }

    public boolean ranOutOfSteps() {
        return reason == Reason.OUT_OF_STEPS;
    }

    /** Whether the code ended its JVM, so that the next call has to wait for a new one. */
    public boolean endedItsJvm() {
        return reason == Reason.EXITED || reason == Reason.OUT_OF_MEMORY;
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

    /** Whether the compiler's first error is a name that nothing declares. */
    public boolean lacksSymbol() {
        return evidence instanceof Evidence.CompileErrors compiler
                && compiler.errors().get(0).lacksSymbol();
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
        Optional<SourceLine> line = evidence instanceof Evidence.CompileErrors compiler
                ? Optional.of(compiler.errors().get(0).line())
                : evidence instanceof Evidence.Stack stack ? Optional.of(stack.reached()) : Optional.empty();
        return line.map(SourceLine::place).filter(place -> place.line() > 0);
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
