package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.InvalidPathException;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import workbook.kata.Kata;
import workbook.text.Messages;
import workbook.ui.report.ErrorReport;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;

/** Says what is wrong with a command line that the parser has refused. */
final class BadCall {
    private BadCall() {}

    /** Returns the exit status. */
    static int report(ParameterException e, Context context) {
        Screen err = context.err;
        CommandLine command = e.getCommandLine();
        if (e.getCause() instanceof InvalidPathException path) {
            new ErrorReport(err).show(path);
            return Main.BAD_CALL;
        }
        err.say(complaint(e));
        if (e instanceof UnmatchedArgumentException && command.getParent() == null) {
            err.say(message(
                    "cli.commandList",
                    String.join(", ", command.getSubcommands().keySet())));
        } else if (e instanceof MissingParameterException missing
                && missing.getMissing().stream().map(ArgSpec::paramLabel).anyMatch("KATA"::equals)) {
            err.line(message(
                    "cli.kataList", context.katas().stream().map(Kata::id).collect(Collectors.joining(", "))));
        } else if (e instanceof MissingParameterException
                && command.getParseResult().hasMatchedOption("--against")) {
            err.say(message("cli.fileAfterAgainst"));
        }
        String name = command.getParent() == null ? "" : " " + command.getCommandName();
        err.line(message("cli.pointToHelp", CommandText.program(), name));
        return Main.BAD_CALL;
    }

    /** The parser speaks only English, so the file of another language has sentences for its errors. */
    private static String complaint(ParameterException e) {
        if (!Messages.has("help.unknownArgument")) {
            return String.valueOf(e.getMessage());
        }
        if (e instanceof UnmatchedArgumentException unknown) {
            return message("help.unknownArgument", String.join(" ", unknown.getUnmatched()));
        }
        if (e instanceof MissingParameterException missing) {
            return message(
                    "help.missingArgument",
                    missing.getMissing().stream().map(BadCall::name).collect(Collectors.joining(", ")));
        }
        if (e instanceof OverwrittenOptionException twice) {
            return message("help.repeatedOption", name(twice.getOverwritten()));
        }
        return e.getArgSpec() == null
                ? String.valueOf(e.getMessage())
                : message("help.wrongValue", name(e.getArgSpec()), e.getValue());
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
