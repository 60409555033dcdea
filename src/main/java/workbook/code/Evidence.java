package workbook.code;

import static workbook.text.Messages.message;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a {@link Fault} shows under its sentence. */
public sealed interface Evidence {
    Evidence NONE = new Lines(List.of());

    /** The evidence, laid out for a screen. */
    String text();

    /** Lines that belong to no place in the file, such as a list of methods. */
    record Lines(List<String> lines) implements Evidence {
        @Override
        public String text() {
            return String.join("\n", lines);
        }
    }

    /** The line that a call had reached, and the lines that called it, the nearest first.
     *
     * @param isInSetUp whether it was still making the object, so that the method was never called
     */
    record Stack(SourceLine reached, List<Place> callers, boolean isInSetUp) implements Evidence {
        private static final int CALLERS_SHOWN = 2;

        @Override
        public String text() {
            String from = callers.stream()
                    .limit(CALLERS_SHOWN)
                    .map(caller -> caller.file().equals(reached.place().file())
                            ? message("code.calledFromLine", caller.line())
                            : message("code.calledFromFile", caller))
                    .collect(Collectors.joining());
            return reached.place() + from + "\n" + reached.quoted();
        }
    }

    /** The compiler's errors, of which there is at least one. */
    record CompileErrors(List<CompileError> errors) implements Evidence {
        private static final int SHOWN = 3;

        @Override
        public String text() {
            // A class that is not written yet is missing wherever it is named.
            Set<String> names = new HashSet<>();
            List<CompileError> different = errors.stream()
                    .filter(error -> !error.lacksSymbol() || names.add(error.unknownName))
                    .toList();
            String more = different.size() > SHOWN ? "\n\n" + message("code.moreErrors", different.size() - SHOWN) : "";
            return different.stream()
                    .limit(SHOWN)
                    .map(CompileError::text)
                    .collect(Collectors.joining("\n\n", "", more));
        }
    }

    /**
     * One error of the compiler.
     *
     * @param details the further lines of the message
     * @param unknownName the name that nothing declares, if that is the error; otherwise it is empty
     * @param namesUnwrittenCode whether it may only be that a class, a method or a constructor is still to be written
     */
    record CompileError(
            SourceLine line, String message, List<String> details, String unknownName, boolean namesUnwrittenCode) {
        public boolean lacksSymbol() {
            return !unknownName.isEmpty();
        }

        private String text() {
            String first = line.place() + ": " + message;
            return line.place().line() == 0
                    ? first
                    : Stream.concat(Stream.of(first, line.withCaret()), details.stream())
                            .collect(Collectors.joining("\n"));
        }
    }
}
