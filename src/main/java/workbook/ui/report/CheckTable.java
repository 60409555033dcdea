package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.stream.Collectors;
import workbook.check.CheckedFile;
import workbook.check.batch.BatchCheck;
import workbook.practice.folder.PracticeFolder;
import workbook.text.BadInput;
import workbook.text.Messages;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The screen for many checked files: a row for each as it is done, and then a summary. */
public final class CheckTable {
    private final Screen out;
    private final Screen err;
    private final ProgressLine progress;
    private final boolean json;
    private boolean hasHeader;

    public CheckTable(Screen out, Screen err, ProgressLine progress, boolean json) {
        this.out = out;
        this.err = err;
        this.progress = progress;
        this.json = json;
    }

    public void showProgress(int number, int all, String doing) {
        progress.say(message("check.fileProgress", number, all, doing));
    }

    public void showRow(CheckedFile checked) {
        progress.close();
        if (json) {
            out.line(JsonReport.of(checked));
            return;
        }
        if (!hasHeader) {
            out.line(Style.BOLD, CheckRows.header());
            hasHeader = true;
        }
        out.line(checked.passed() ? Style.GREEN : Style.RED, CheckRows.row(checked));
    }

    public void showSaved(Path feature) {
        err.line(message("check.savedAs", feature));
    }

    /** Throws {@link BadInput} if no file was checked. */
    public void showSummary(BatchCheck.Summary summary, PracticeFolder folder) {
        progress.close();
        Screen screen = json ? err : out;
        String unrelated = Messages.count(summary.files() - summary.checked(), "unrelatedFile");
        String passedOver = summary.notJava() == 0
                ? message("check.passedOver", unrelated)
                : message("check.passedOverNotJava", unrelated, summary.notJava());
        if (!summary.lookalikes().isEmpty()) {
            screen.blank();
            screen.say(message("check.lookalikes"));
            summary.lookalikes().forEach(file -> screen.line(Style.FAINT, "  " + file));
        }
        if (summary.checked() == 0) {
            String advice = summary.otherLanguages() > 0
                    ? message("check.onlyJavaIsChecked")
                    : message("check.useAgainstOnOneFile", CommandText.suggest(folder, "list"));
            throw new BadInput(message("check.noSolutionFound", passedOver, advice));
        }
        String verdicts = summary.verdicts().entrySet().stream()
                .map(count -> message(
                        "check.filesWithVerdict",
                        count.getValue(),
                        count.getKey().shown()))
                .collect(Collectors.joining(", "));
        screen.blank();
        screen.say(Messages.count(summary.checked(), "file") + ": " + verdicts + ". " + passedOver
                + (summary.otherLanguages() > 0 ? " " + message("check.onlyJavaIsChecked") : "") + " "
                + message("check.passIsNoProof"));
        screen.line(
                message("check.pointToDetails", CommandText.suggest(folder, "check FILE --seed " + summary.seed())));
    }
}
