package workbook.cli;

import static workbook.text.Messages.message;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.kata.Kata;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.History;
import workbook.text.BadInput;
import workbook.ui.report.PracticeReport;

@Command(name = "undo")
final class UndoCommand extends OnCurrentKata {
    @Option(names = "--green")
    boolean green;

    @Option(names = "--attempt", paramLabel = "N")
    @Nullable
    Integer attempt;

    @Override
    int call(Kata kata) {
        PracticeReport report = new PracticeReport(context.out, context.folder);
        History history = new History(context.folder, kata);
        Attempts attempts = new Attempts(context.folder, kata);
        if (green && attempt != null) {
            throw new BadInput(message("cli.greenOrAttempt"));
        } else if (green) {
            report.showBackToGreen(kata, history.backToGreen().orElseThrow(() -> report.noGreenSave(kata)));
        } else if (attempt != null) {
            Optional<Integer> aside = context.practice().workOn(kata).newAttempt(Optional.of(attempt), false);
            report.showRestored(kata, attempt);
            aside.ifPresent(number -> report.showPutAside(kata, number));
        } else if (history.isEmpty() && attempts.current() > 1) {
            throw report.onlyAttempts(kata, attempts.current() - 1);
        } else {
            report.showUndo(kata, history.undo());
        }
        return Main.FINE;
    }
}
