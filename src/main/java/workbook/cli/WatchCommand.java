package workbook.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.contract.Kata;

@Command(
        name = "watch",
        description = "Test on every save, with keys for hints and the next kata.",
        footer = {"", "Example: kata watch blocks"})
final class WatchCommand extends OnCurrentKata {
    @Option(names = "--json", description = "Print one line of JSON for each save.")
    boolean json;

    @Override
    int call(Kata<?> kata) {
        return new Watch(root, json).from(kata);
    }
}
