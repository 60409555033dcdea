package workbook.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class CompletionCommand extends BaseCommand {
    @Spec
    CommandSpec spec;

    @Override
    public Integer call() {
        // picocli turns off the shell's own completion of file names, which features and inputs need.
        context.out.line(AutoComplete.bash("kata", spec.root().commandLine()).replace("compopt +o default", "true"));
        return Main.FINE;
    }
}
