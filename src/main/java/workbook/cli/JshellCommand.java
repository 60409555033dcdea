package workbook.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import workbook.ui.jshell.JshellLauncher;

@Command(name = "jshell")
final class JshellCommand extends BaseCommand {

    @Parameters(
            paramLabel = "KATA",
            arity = "0..1",
            completionCandidates = KataIds.class,
            descriptionKey = "jshellKata")
    @Nullable
    String name;

    @Override
    public Integer call() throws Exception {
        return JshellLauncher.start(Optional.ofNullable(name).map(context::kata), context.folder);
    }
}
