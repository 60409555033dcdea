package workbook.ui.jshell;

import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.source.Declaration;
import workbook.kata.Kata;
import workbook.kata.parts.JshellHelpers;
import workbook.text.Literal;

/** Writes the script with which JShell opens a kata. It declares the kata's methods, so that Tab completes them. */
final class StartScript {
    private StartScript() {}

    static String of(Kata kata) {
        String helpers = kata.parts()
                .find(JshellHelpers.class)
                .map(shell -> "import static " + shell.getClass().getName() + ".*\n")
                .orElse("");
        Optional<String> own = kata.parts()
                .named("Methods")
                .filter(type -> Modifier.isPublic(type.getModifiers())
                        && !type.getPackageName().isEmpty())
                .map(Class::getName);
        String declared = Stream.of(kata.methods().getMethods())
                .map(method -> Declaration.of(method) + ";")
                .sorted()
                .collect(Collectors.joining(" ", "interface Methods { ", " }\n"));
        String script = """
    // JShell runs this when it starts, and again after /reset.
    import java.util.*
    import static workbook.cli.Shell.*
    %1$s%2$svar mine = begin(%3$s, %4$s.class)
    var reference = reference(%4$s.class)
    import %5$s.*
    import static %5$s.%6$s.*
    """.formatted(
                        helpers,
                        own.isPresent() ? "" : declared,
                        Literal.of(kata.calledAs()),
                        own.orElse("Methods"),
                        kata.files().packageName(),
                        PromptClasses.KATA_METHODS);
        return inAscii(script);
    }

    /** JShell reads a file in the system's charset. */
    static String inAscii(String script) {
        return script.chars()
                .mapToObj(c -> c < 0x80 ? Character.toString(c) : "\\u%04x".formatted(c))
                .collect(Collectors.joining());
    }
}
