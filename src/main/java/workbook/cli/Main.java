package workbook.cli;

import java.io.InputStream;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import workbook.contract.BadInput;

/** Parses the command line, and turns whatever goes wrong into a message and an exit status. */
final class Main {
    static final int FINE = 0;
    static final int FALLS_SHORT = 1;
    static final int BAD_CALL = 2;
    static final int OUR_FAULT = 3;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args, System.in, Screen.standardOutput(), Screen.standardError()));
    }

    static int run(String[] args, InputStream in, Screen out, Screen err) {
        KataCommand root = new KataCommand(in, out, err);
        try {
            return new CommandLine(root)
                    .setExpandAtFiles(false)
                    .setOut(out.writer())
                    .setColorScheme(CommandLine.Help.defaultColorScheme(out.hasColour() ? Ansi.ON : Ansi.OFF))
                    .setParameterExceptionHandler((e, arguments) -> badCall(e, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err))
                    .execute(args);
        } catch (OutOfMemoryError e) {
            err.say("Java ran out of memory. Check that the input is the right one, or allow more with -Xmx.");
            return BAD_CALL;
        } catch (Error e) {
            return failed(e, err);
        } finally {
            root.warnings().forEach(err::say);
            out.writer().flush();
        }
    }

    private static int badCall(ParameterException e, Screen err) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName().replaceFirst("^kata", "");
        err.say(String.valueOf(e.getMessage())
                .replaceFirst("^Invalid value for positional.*?: ", "")
                .replace("is not a long", "is not a whole number"));
        if (e instanceof UnmatchedArgumentException && command.isEmpty()) {
            err.say("The commands are "
                    + String.join(", ", e.getCommandLine().getSubcommands().keySet()) + ".");
        } else if (String.valueOf(e.getMessage()).contains("'KATA'")) {
            err.line("The katas are " + String.join(", ", new Katas()) + ".");
        }
        err.line("For the usage, run: " + KataCommand.asTyped() + command + " --help");
        return BAD_CALL;
    }

    private static int failed(Throwable e, Screen err) {
        if (e instanceof BadInput bad) {
            // A script gets each message's line whole, to search or to log.
            if (Terminal.ERROR.isAttached()) {
                err.say(bad.getMessage());
            } else {
                err.line(bad.getMessage());
            }
            return BAD_CALL;
        }
        if (e instanceof InvalidPathException path) {
            err.line("This system cannot use the path " + path.getInput() + " (" + path.getReason() + "). Rename it.");
            return BAD_CALL;
        }
        err.say("The workbook itself failed; this is no fault of yours. Please report it with these lines:");
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            err.line("  " + cause + (frames.length == 0 ? "" : " in " + frames[0]));
        }
        return OUR_FAULT;
    }
}
