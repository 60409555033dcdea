package workbook.catalog;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import workbook.code.Place;
import workbook.code.sandbox.KataCode;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.kata.parts.Mistake;
import workbook.text.BadInput;

/** A file in a kata's {@code wrong/} folder. Two comments in it give its rule and its sentence. */
record WrongFile(Source source) {
    /** Throws {@link BadInput} unless the file names one of the {@code rules}, says what it does, and compiles. */
    Mistake read(Set<String> rules, KataCode code, Source reference, Method solution) {
        MatchResult rule = comment("Rule", "@the-tag-of-the-rule");
        if (!rules.contains(rule.group(1))) {
            throw new BadInput(
                    new Place(source.file(), source.lineAt(rule.start(1)), 0) + ": No rule with an example has the tag "
                            + rule.group(1) + ". Put that tag above the rule in its feature"
                            + (rules.isEmpty() ? "." : ", or choose from " + String.join(", ", rules) + "."));
        }
        String habit = comment("Mistake", "forgets the last item")
                .group(1)
                .replaceFirst("(?i)^a (solver|solution) that ", "")
                .replaceFirst("\\.$", "");
        JavaFile file = code.parse(source);
        boolean extendsReference = file.names().contains("Reference");
        Declaration entry = extendsReference
                ? new Declaration(file.topLevel().get(0).name(), "solution", List.of(), List.of(), "")
                : SolvingMethod.fitting(file, Optional.empty(), solution);
        String name = file.stem().replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT);
        return new Mistake(
                name,
                rule.group(1),
                habit,
                code.solver(
                        extendsReference
                                ? List.of(file.inPackage(code.parse(reference).packageName()), reference)
                                : List.of(source),
                        entry,
                        solution,
                        KataCode.Role.MISTAKEN));
    }

    private MatchResult comment(String label, String example) {
        return Pattern.compile("(?im)^[ \\t]*//[ \\t]*" + label + ":[ \\t]*(\\S.*?)[ \\t]*$")
                .matcher(source.text())
                .results()
                .findFirst()
                .orElseThrow(() -> new BadInput(source.file() + ":1: This wrong solution does not name its "
                        + label.toLowerCase(Locale.ROOT) + ". Add a line such as:\n  // " + label + ": " + example));
    }
}
