package workbook.cli;

import picocli.CommandLine.Command;
import workbook.contract.Kata;
import workbook.scenarios.Run;

@Command(
        name = "hint",
        description = "Give a hint for the rule that is red now; ask again for more.",
        footer = {"", "Example: kata hint pillars"})
final class HintCommand extends OnCurrentKata {
    @Override
    int call(Kata<?> kata) {
        Run run = root.run(kata);
        run.firstFailure()
                .filter(failure -> run.usesTheFile())
                .ifPresent(failure -> root.out.say(
                        Screen.Style.BOLD, failure.scenario().rule().heading()));
        new Coach(root, root.out, kata).hint(run);
        return Main.FINE;
    }
}
