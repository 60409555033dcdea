package workbook.catalog;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.stream.Collectors;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Parts;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.scenarios.ScenarioState;
import workbook.text.BadInput;

/** Compiles a kata's {@code Steps.java}. Its steps call {@code new Solution()}, which stands for the solver under test. */
final class StepsFile {
    static final String NAME = "Steps.java";

    private StepsFile() {}

    static Parts compile(Source source, Kata kata, KataCode code) {
        JavaFile steps = code.parse(source);
        if (steps.members().stream()
                .noneMatch(member -> member.annotated() && member.owners().size() == 1)) {
            throw new BadInput(message("catalog.definesNoStep", source.file()));
        }
        String methods = kata.allMethods().stream()
                .map(Declaration::of)
                .map(StepsFile::handingOn)
                .collect(Collectors.joining("\n"));
        return code.parts(List.of(
                source,
                new Source(
                        source.file().resolveSibling("Solution.java"),
                        steps.text(steps.packageLine()) + " class Solution {" + methods + "}")));
    }

    private static String handingOn(Declaration method) {
        return "%s { %s %s.callFromStep(\"%s\", new Object[] {%s}); }"
                .formatted(
                        method,
                        method.result().equals("void") ? "" : "return (" + method.result() + ")",
                        ScenarioState.class.getName(),
                        method.name(),
                        String.join(", ", method.parameterNames()));
    }
}
