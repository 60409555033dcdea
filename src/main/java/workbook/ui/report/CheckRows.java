package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.Optional;
import java.util.stream.Collectors;
import workbook.check.CheckedFile;
import workbook.check.Coverage;
import workbook.check.Finding;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.text.Messages;
import workbook.text.TextWidth;

/** Writes a checked file as one row of a table. */
final class CheckRows {
    private static final int[] COLUMNS = {-13, -11};

    private CheckRows() {}

    static String header() {
        return TextWidth.row(
                COLUMNS, message("check.verdictColumn"), message("check.kataColumn"), message("check.fileColumn"));
    }

    static String row(CheckedFile checked) {
        String row = TextWidth.row(
                COLUMNS,
                checked.finding().verdict().shown(),
                checked.kata().map(Kata::id).orElse("-"),
                checked.file() + ": " + remark(checked));
        return row.replace('\n', ' ');
    }

    static String remark(CheckedFile checked) {
        Finding finding = checked.finding();
        if (finding instanceof Finding.Passed passed) {
            Coverage tried = passed.coverage();
            String made = Messages.count(tried.made(), tried.guessed() ? "guessedInput" : "otherInput");
            if (checked.kata().isEmpty()) {
                return message(
                        "text.and",
                        Messages.count(checked.basis().examples().rows().size(), "example"),
                        made);
            }
            return Messages.count(tried.cases(), "case")
                    + passed.slowest()
                            .map(slowest -> message(
                                    "check.rowSpeed", slowest.theirs().time().toMillis()))
                            .orElse("")
                    + (tried.cutShort() ? message("check.rowCutShort") : "")
                    + passed.warnings().stream()
                            .map(warning -> message("check.rowWarning", CheckSentences.briefWarning(warning)))
                            .collect(Collectors.joining());
        }
        return finding instanceof Finding.Failed failed ? remark(failed) : remark(((Finding.Unusable) finding).fault());
    }

    private static String remark(Finding.Failed failed) {
        Optional<Fault> fault = failed.example().trial().theirs().fault();
        if (fault.filter(Fault::isUnwritten).isPresent()) {
            return message("check.rowUnwritten");
        }
        String thrown = fault.flatMap(Fault::exception)
                .map(name -> name
                        + fault.flatMap(Fault::place)
                                .map(place -> " " + message("check.rowAtLine", place.line()))
                                .orElse("")
                        + ": ")
                .orElse("");
        return thrown
                + failed.diagnosis()
                        .map(found -> found.mistake()
                                .map(Mistake::habit)
                                .orElse(message("check.rowRule", found.rule().sentence())))
                        .orElse(message("check.rowInput", failed.example().summary()));
    }

    private static String remark(Fault fault) {
        if (fault.evidence() instanceof Evidence.CompileErrors compiler && fault.reason() != Reason.HELPER_OUTSIDE) {
            Evidence.CompileError first = compiler.errors().get(0);
            int line = first.line().place().line();
            return line == 0 ? first.message() : message("check.rowCompileError", line, first.message());
        }
        return fault.brief();
    }
}
