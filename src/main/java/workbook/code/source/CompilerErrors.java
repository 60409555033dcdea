package workbook.code.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Reason;
import workbook.code.SourceLine;

/** Collects the errors of one run of the compiler, each with its line. */
public final class CompilerErrors implements DiagnosticListener<JavaFileObject> {

    private static final Pattern FROM_A_LIBRARY = Pattern.compile(
            "\\b(assert\\w*|\\w*Test|(Before|After)\\w*|DisplayName|Nested|(Csv|Value|Method)Source|Given|When|Then|And|(Array)?List|Arrays|(Hash)?(Map|Set))\\b");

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
                .map(Evidence.CompileError::unknownName)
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
        return new Evidence.CompileError(
                line,
                message.get(0),
                message.subList(1, message.size()),
                unknownName(error, source),
                namesUnwrittenCode(error, source));
    }

    /** A misspelt variable is an ordinary error, and so is a forgotten import of a library. */
    private static boolean namesUnwrittenCode(Diagnostic<? extends JavaFileObject> error, Source source) {
        String name = unknownName(error, source);
        if (error.getCode().equals("compiler.err.doesnt.exist")
                && !error.getMessage(Locale.ROOT).matches("package (org|io|javax?)\\..*")) {
            return true;
        }
        if (name.isEmpty()) {
            return error.getCode().startsWith("compiler.err.cant.apply.symbol")
                    && !FROM_A_LIBRARY.matcher(error.getMessage(Locale.ROOT)).find();
        }
        boolean isVariable =
                Character.isLowerCase(name.charAt(0)) && source.text().startsWith(name, (int) error.getStartPosition());
        return !isVariable && !FROM_A_LIBRARY.matcher(name).lookingAt();
    }

    /** In {@code a.b}, the compiler either misses {@code b}, or takes an unknown {@code a} for a package. */
    private static String unknownName(Diagnostic<? extends JavaFileObject> error, Source source) {
        boolean isPackage = error.getCode().equals("compiler.err.doesnt.exist");
        if (error.getStartPosition() < 0 || !(isPackage || error.getCode().startsWith("compiler.err.cant.resolve"))) {
            return "";
        }
        String[] names = source.text()
                .substring((int) error.getStartPosition(), (int) error.getEndPosition())
                .split("\\s*\\.\\s*", -1);
        return names[isPackage ? 0 : names.length - 1];
    }
}
