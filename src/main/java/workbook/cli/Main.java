package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import workbook.catalog.Catalog;
import workbook.code.sandbox.Jvms;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.WriteFailure;
import workbook.ui.report.ErrorReport;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.StandardOutput;

/** Runs a command, and turns whatever goes wrong into a message and an exit status. */
final class Main {
    static final int FINE = 0;
    static final int FALLS_SHORT = 1;
    static final int BAD_CALL = 2;
    static final int OUR_FAULT = 3;

    private static final Pattern LANG = Pattern.compile("(?:^|\0)--lang[=\0]([^\0]*)");

    private Main() {}

    public static void main(String[] args) {
        if (CmdLauncher.mustBuild()) {
            System.exit(CmdLauncher.OUTDATED);
        }
        StandardOutput out = new StandardOutput();
        Screen err = Screen.standardError();
        if (CmdLauncher.hasGuessedNames(args)) {
            new ErrorReport(err).showGuessedNames();
        }
        int status;
        try (Catalog catalog = new Catalog(Jvms.OWN)) {
            status = run(
                    CmdLauncher.arguments(args),
                    new Context(System.in, Screen.standardOutput(out), err, catalog, Jvms.OWN));
        }
        out.failure()
                .map(WriteFailure::new)
                .ifPresent(failure -> err.say(message("cli.cannotWriteToStandardOutput", failure.cause()) + " "
                        + failure.advice(message("cli.sendItSomewhereElse"))));
        System.exit(out.failure().isPresent() ? BAD_CALL : status);
    }

    static int run(String[] args, Context context) {
        ErrorReport errors = new ErrorReport(context.err);
        try {
            chooseLanguage(args);
            return Parser.of(args, context)
                    .setParameterExceptionHandler((e, arguments) -> BadCall.report(e, context))
                    .setExecutionExceptionHandler((e, command, parsed) -> failed(e, errors))
                    .execute(KoreanTitles.joinedIn(List.of(args), context.catalog));
        } catch (OutOfMemoryError e) {
            errors.showOutOfMemory();
            return BAD_CALL;
        } catch (BadInput | Error e) {
            return failed(e, errors);
        } finally {
            context.warnings.forEach(context.err::say);
            context.out.writer().flush();
            System.clearProperty(Language.PROPERTY);
        }
    }

    /** This comes before the parser, whose own errors need the language. */
    private static void chooseLanguage(String[] args) {
        Optional<String> option = LANG.matcher(String.join("\0", args))
                .results()
                .map(found -> found.group(1))
                .findFirst();
        option.ifPresent(name -> System.setProperty(Language.PROPERTY, name));
        option.or(() -> Optional.ofNullable(System.getenv(Language.VARIABLE)).filter(name -> !name.isBlank()))
                .filter(name -> Language.named(name).isEmpty())
                .ifPresent(name -> {
                    throw new BadInput(
                            message("cli.unknownLanguage", name, option.isPresent() ? "--lang" : Language.VARIABLE));
                });
    }

    private static int failed(Throwable e, ErrorReport errors) {
        if (e instanceof BadInput bad) {
            errors.show(bad);
            return BAD_CALL;
        }
        if (e instanceof InvalidPathException path) {
            errors.show(path);
            return BAD_CALL;
        }
        errors.showOurFault(e);
        return OUR_FAULT;
    }
}
