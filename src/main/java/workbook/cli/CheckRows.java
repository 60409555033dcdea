package workbook.cli;

import java.util.Optional;
import workbook.check.Checked;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.check.Trial;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.contract.Prose;
import workbook.solution.Evidence;
import workbook.solution.Fault;
import workbook.solution.Verdict;

/** A checked file in one line: for a table, or for a script. */
final class CheckRows {
    private static final String COLUMNS = "%-13s %-9s %s";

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

    static Json json(Checked checked) {
        Finding finding = checked.finding();
        Optional<Finding.Failed> failed =
                Optional.of(finding).filter(Finding.Failed.class::isInstance).map(Finding.Failed.class::cast);
        Optional<Trial> trial = failed.map(found -> found.example().trial());
        return new Json()
                .with("file", checked.file().toString())
                .with("kata", checked.kata().map(Kata::id).orElse(null))
                .with("verdict", finding.verdict().word())
                .with(
                        "input",
                        trial.filter(any -> finding.verdict() != Verdict.SLOW)
                                .map(found -> found.input().arguments())
                                .orElse(null))
                .with("expected", trial.map(found -> found.right().value()).orElse(null))
                .with("actual", trial.map(found -> found.theirs().value()).orElse(null))
                .with(
                        "scenario",
                        failed.flatMap(found -> found.example().feature()).orElse(null))
                .with(
                        "diagnosis",
                        failed.flatMap(Finding.Failed::diagnosis)
                                .map(Diagnosis::sentence)
                                .orElse(null))
                .with("seed", checked.seed())
                .with("message", remark(checked));
    }

    private static String remark(Checked checked) {
        Finding finding = checked.finding();
        if (finding instanceof Finding.Passed passed) {
            return Prose.count(passed.cases(), "case") + ", "
                    + passed.slowest().theirs().time().toMillis() + " ms at full size";
        }
        return finding instanceof Finding.Failed failed ? remark(failed) : remark(((Finding.Unusable) finding).fault());
    }

    private static String remark(Finding.Failed failed) {
        if (failed.example().trial().theirs().fault().filter(Fault::isUnwritten).isPresent()) {
            return "not written yet";
        }
        return failed.diagnosis()
                .map(found -> found.mistake()
                        .map(Mistake::habit)
                        .orElse("breaks \"" + found.rule().sentence() + "\""))
                .orElse("on " + failed.example().summary());
    }

    private static String remark(Fault fault) {
        if (fault.evidence() instanceof Evidence.CompileErrors compiler) {
            Evidence.CompileError first = compiler.errors().get(0);
            int line = first.line().place().line();
            return line == 0 ? first.message() : "line " + line + ": " + first.message();
        }
        return fault.brief();
    }
}
