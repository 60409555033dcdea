package workbook.cli;

import picocli.CommandLine.Command;
import workbook.contract.Kata;
import workbook.practice.History;
import workbook.practice.PracticeFolder;

@Command(
        name = "reset",
        description = "Put the starter back, and keep a copy of your file for undo.",
        footer = {"", "Example: kata reset blocks"})
final class ResetCommand extends OnCurrentKata {
    @Override
    int call(Kata<?> kata) {
        PracticeFolder folder = root.practice().folder();
        var copy = new History(folder, kata).reset();
        root.practice().choose(kata); // so that a bare undo undoes this
        root.out.line(folder.solution(kata) + " is the starter again.");
        copy.ifPresent(kept -> root.out.line(
                "Your version is kept in " + kept + "\nTo bring it back: " + root.suggest("undo " + kata.id())));
        return Main.FINE;
    }
}
