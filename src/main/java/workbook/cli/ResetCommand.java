package workbook.cli;

import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import workbook.kata.Kata;
import workbook.practice.folder.History;
import workbook.ui.report.PracticeReport;

@Command(name = "reset")
final class ResetCommand extends OnCurrentKata {
    @Override
    int call(Kata kata) {
        Optional<Path> copy = new History(context.folder, kata).reset();
        context.practice().choose(kata); // so that a bare undo undoes this
        new PracticeReport(context.out, context.folder).showReset(kata, copy);
        return Main.FINE;
    }
}
