package workbook.code.source;

import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Reason;
import workbook.code.SourceLine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Collects the errors of one run of the compiler, each with its line. */
public final class CompilerErrors implements DiagnosticListener<JavaFileObject> {
    private static final Pattern CLASS_NAME = Pattern.compile("\\b\\p{Lu}\\w*");

    private final Source first;
    private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();

    /** An error that names no file is put down to {@code first}. */
    CompilerErrors(Source first) {
        this.first = first;
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            errors.add(diagnostic);
        }
    }

    Optional<Place> firstPlace() {
        return errors.stream().findFirst().map(error -> evidence(error).line().place());
    }

    Fault fault() {
        return errors.isEmpty()
                ? Fault.of(Reason.COMPILER_GAVE_UP, Evidence.NONE, first.file())
                : fault(errors.stream().map(this::evidence).toList());
    }

    static Fault fault(List<Evidence.CompileError> errors) {
        return Fault.of(Reason.DOES_NOT_COMPILE, new Evidence.CompileErrors(errors));
    }

    /** For a file that was compiled alone: says so, if a name that the compiler missed is that of a file beside it. */
    public static Optional<Fault> missingHelper(Fault fault, Path file) {
        if (!(fault.evidence() instanceof Evidence.CompileErrors compiler)) {
            return Optional.empty();
        }
        return compiler.errors().stream()
                .flatMap(error -> error.lacksSymbol()
                        ? error.details().stream().limit(1)
                        : Stream.of(error.message()).filter(message -> message.endsWith("does not exist")))
                .flatMap(line -> CLASS_NAME.matcher(line).results())
                .map(MatchResult::group)
                .filter(name ->
                        !file.endsWith(name + ".java") && Files.isRegularFile(file.resolveSibling(name + ".java")))
                .findFirst()
                .map(name -> Fault.of(Reason.HELPER_OUTSIDE, fault.evidence(), name));
    }

    private Evidence.CompileError evidence(Diagnostic<? extends JavaFileObject> error) {
        Source source = error.getSource() instanceof Javac.InMemory file ? file.source : first;
        List<String> message = error.getMessage(Locale.ROOT).lines().limit(3).toList();
        SourceLine line = error.getPosition() == Diagnostic.NOPOS
                ? source.line(0)
                : source.at(error.getLineNumber(), error.getPosition());
        return new Evidence.CompileError(line, message.get(0), message.subList(1, message.size()));
    }
}
