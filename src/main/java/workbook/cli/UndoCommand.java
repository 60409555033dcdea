package workbook.cli;

import picocli.CommandLine.Command;
import workbook.contract.Kata;
import workbook.practice.History;
import workbook.practice.PracticeFolder;

@Command(
        name = "undo",
        description = "Bring back your file from before the last reset; again for the one before.",
        footer = {"", "Example: kata undo blocks"})
final class UndoCommand extends OnCurrentKata {
    @Override
    int call(Kata<?> kata) {
        PracticeFolder folder = root.practice().folder();
        var copy = new History(folder, kata).undo();
        root.out.line("Restored " + folder.solution(kata));
        copy.ifPresent(kept ->
                root.out.line("What it replaced is kept in " + kept + "\nUndo again to go round all the versions."));
        return Main.FINE;
    }
}
