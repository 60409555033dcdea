package workbook.ui.jshell;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.code.source.Declaration;

/** Writes the script with which JShell opens a kata folder. It declares the kata's methods, so that Tab completes them. */
final class StartScript {
    private StartScript() {}

    static String of(Kata<?> kata) {
        String methods = Stream.of(kata.methods().getMethods())
                .map(method -> Declaration.of(method) + ";")
                .sorted()
                .collect(Collectors.joining(" "));
        String script = """
                // JShell runs this when it starts, and again after /reset.
                import java.util.*
                import static workbook.cli.Shell.*
                interface Methods { %s }
                var mine = begin(%s, Methods.class)
                var reference = reference(Methods.class)
                """.formatted(methods, Literal.of(kata.calledAs()));
        // JShell reads a file in the system's charset.
        return script.chars()
                .mapToObj(c -> c < 0x80 ? Character.toString(c) : "\\u%04x".formatted(c))
                .collect(Collectors.joining());
    }
}
