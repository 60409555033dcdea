package workbook.code.source;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiles a file as the judge would: with an older Java, and with each character as it was pasted. */
public record JudgesCompiler(Javac javac) {
    /** The files must compile here. */
    public List<JudgeWarning> warnings(List<Source> sources) {
        // An export writes plain spaces, so odd characters matter only in a file that is pasted as it is.
        Optional<JudgeWarning> asPasted = sources.size() == 1
                ? oddCharacter(sources.get(0))
                : Optional.of(new JudgeWarning.HasHelpers(
                        sources.stream().skip(1).map(Source::file).toList()));
        return Stream.concat(newerJava(javac.withoutTests(sources)).stream(), asPasted.stream())
                .toList();
    }

    private Optional<JudgeWarning> newerJava(List<Source> sources) {
        if (javac.parse(sources.get(0)).lacksClass()) {
            return Optional.of(new JudgeWarning.NoClass());
        }
        int ours = Runtime.version().feature();
        return javac.firstError(sources, JudgeWarning.JUDGES_JAVA)
                .map(place -> new JudgeWarning.NewerJava(
                        IntStream.range(JudgeWarning.JUDGES_JAVA + 1, ours)
                                .filter(version ->
                                        javac.firstError(sources, version).isEmpty())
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
