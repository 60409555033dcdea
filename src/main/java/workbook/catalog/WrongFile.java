package workbook.catalog;

import static workbook.text.Messages.message;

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
        MatchResult rule = comment("Rule", message("catalog.wrongFileLacksRule", source.file()));
        if (!rules.contains(rule.group(1))) {
            Place place = source.placeAt(rule.start(1));
            throw new BadInput(
                    rules.isEmpty()
                            ? message("catalog.unknownTag", place, rule.group(1))
                            : message("catalog.unknownTagWithChoices", place, rule.group(1), String.join(", ", rules)));
        }
        String habit = comment("Mistake", message("catalog.wrongFileLacksMistake", source.file()))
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

    private MatchResult comment(String label, String ifMissing) {
        return Pattern.compile("(?im)^[ \\t]*//[ \\t]*" + label + ":[ \\t]*(\\S.*?)[ \\t]*$")
                .matcher(source.text())
                .results()
                .findFirst()
                .orElseThrow(() -> new BadInput(ifMissing));
    }
}
