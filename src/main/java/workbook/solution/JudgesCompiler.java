package workbook.solution;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiles a file as the judge would: with an older Java, and with each character as it was pasted. */
record JudgesCompiler(Javac javac) {
    /** The file must compile here. */
    List<JudgeWarning> warnings(Source source) {
        return Stream.concat(newerJava(TestCode.removedFrom(source, javac)).stream(), oddCharacter(source).stream())
                .toList();
    }

    private Optional<JudgeWarning> newerJava(Source source) {
        Javac.Parsed parsed = javac.parse(source);
        if (parsed.file().getTypeDecls().stream()
                .anyMatch(type -> !parsed.wrappedBy(type).isEmpty())) {
            return Optional.of(new JudgeWarning.NoClass());
        }
        int ours = Runtime.version().feature();
        return javac.firstError(source, JudgeWarning.JUDGES_JAVA)
                .map(place -> new JudgeWarning.NewerJava(
                        IntStream.range(JudgeWarning.JUDGES_JAVA + 1, ours)
                                .filter(version ->
                                        javac.firstError(source, version).isEmpty())
                                .findFirst()
                                .orElse(ours),
                        place));
    }

    /** Such a character does no harm in a comment or a string, so the parser decides. */
    private Optional<JudgeWarning> oddCharacter(Source source) {
        Source pasted = new Source(source.file(), source.pasted());
        return source.pasted().equals(source.text())
                ? Optional.empty()
                : javac.parse(pasted).firstError().map(JudgeWarning.OddCharacter::new);
    }
}
