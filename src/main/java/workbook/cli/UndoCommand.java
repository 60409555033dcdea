package workbook.cli;

import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import workbook.contract.Kata;
import workbook.practice.History;
import workbook.view.PracticeReport;

@Command(
        name = "undo",
        description = "Bring back your file from before the last reset; again for the one before.",
        footer = {"", "Example: kata undo blocks"})
final class UndoCommand extends OnCurrentKata {
    @Override
    int call(Kata<?> kata) {
        Optional<Path> copy = new History(context.folder, kata).undo();
        new PracticeReport(context.out, context.folder).showUndo(kata, copy);
        return Main.FINE;
    }
}
