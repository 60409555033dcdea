package workbook.ui.report;

import java.util.Optional;
import java.util.stream.Collectors;
import workbook.check.Checked;
import workbook.check.Finding;
import workbook.kata.Kata;
import workbook.kata.Mistake;
import workbook.text.Prose;
import workbook.code.Evidence;
import workbook.code.Fault;

/** Writes a checked file as one row of a table. */
final class CheckRows {
    private static final String COLUMNS = "%-13s %-11s %s";

    private CheckRows() {}

    static String header() {
        return COLUMNS.formatted("Verdict", "Kata", "File");
    }

    static String row(Checked checked) {
        String row = COLUMNS.formatted(
                checked.finding().verdict().word(),
                checked.kata().map(Kata::id).orElse("-"),
                checked.file() + ": " + remark(checked));
        return row.replace('\n', ' ');
    }

    static String remark(Checked checked) {
        Finding finding = checked.finding();
        if (finding instanceof Finding.Passed passed) {
            return Prose.count(passed.cases(), "case") + ", "
                    + passed.slowest().theirs().time().toMillis() + " ms at full size"
                    + (passed.cutShort() ? ", cut short" : "")
                    + passed.warnings().stream()
                            .map(warning -> "; not for the judge: it " + CheckSentences.briefWarning(warning))
                            .collect(Collectors.joining());
        }
        return finding instanceof Finding.Failed failed ? remark(failed) : remark(((Finding.Unusable) finding).fault());
    }

    private static String remark(Finding.Failed failed) {
        Optional<Fault> fault = failed.example().trial().theirs().fault();
        if (fault.filter(Fault::isUnwritten).isPresent()) {
            return "not written yet";
        }
        String thrown = fault.flatMap(Fault::exception)
                .map(name -> name
                        + fault.flatMap(Fault::place)
                                .map(place -> " at line " + place.line())
                                .orElse("") + ": ")
                .orElse("");
        return thrown
                + failed.diagnosis()
                        .map(found -> found.mistake()
                                .map(Mistake::habit)
                                .orElse("breaks \"" + found.rule().sentence() + "\""))
                        .orElse("on " + failed.example().summary());
    }

    private static String remark(Fault fault) {
        if (fault.evidence() instanceof Evidence.CompileErrors compiler && !fault.needsAHelper()) {
            Evidence.CompileError first = compiler.errors().get(0);
            int line = first.line().place().line();
            return line == 0 ? first.message() : "line " + line + ": " + first.message();
        }
        return fault.brief();
    }
}
