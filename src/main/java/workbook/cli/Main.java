package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;
import workbook.catalog.Catalog;
import workbook.code.sandbox.Jvms;
import workbook.kata.Kata;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.Messages;
import workbook.text.TypedPath;
import workbook.text.WriteFailure;
import workbook.ui.report.ErrorReport;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.StandardOutput;

/** Parses the command line, and turns whatever goes wrong into a message and an exit status. */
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
            return parser(args, context)
                    .setResourceBundle(Messages.file("help"))
                    .setExpandAtFiles(false)
                    .registerConverter(Long.class, Main::wholeNumber)
                    .registerConverter(Path.class, TypedPath::find)
                    .setOut(context.out.writer())
                    .setColorScheme(CommandLine.Help.defaultColorScheme(context.out.hasColour() ? Ansi.ON : Ansi.OFF))
                    .setParameterExceptionHandler((e, arguments) -> badCall(e, context))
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

    /** Reading the options of all commands would take a tenth of a second, so a command that is named gets a parser of its own. */
    private static CommandLine parser(String[] args, Context context) {
        Factory factory = new Factory(context);
        CommandLine parser = new CommandLine(KataCommand.class, factory);
        List<String> words = List.of(args);
        String first = words.stream()
                .skip(words.indexOf("--dir") == 0 ? 2 : 0)
                .findFirst()
                .filter(word -> !word.equals("completion"))
                .orElse("");
        List<Class<?>> named = KataCommand.COMMANDS.stream()
                .filter(command ->
                        command.getSimpleName().toLowerCase(Locale.ROOT).equals(first + "command"))
                .toList();
        (named.isEmpty() ? KataCommand.COMMANDS : named)
                .forEach(command -> parser.addSubcommand(new CommandLine(command, factory)));
        return parser;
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

    private static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException(message("cli.notAWholeNumber", text));
        }
    }

    private static int badCall(ParameterException e, Context context) {
        Screen err = context.err;
        CommandLine command = e.getCommandLine();
        if (e.getCause() instanceof InvalidPathException path) {
            new ErrorReport(err).show(path);
            return BAD_CALL;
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
        return BAD_CALL;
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
                    missing.getMissing().stream().map(Main::name).collect(Collectors.joining(", ")));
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

    /** Gives the context to the objects that picocli creates. */
    private record Factory(Context context) implements CommandLine.IFactory {
        @Override
        public <T> T create(Class<T> type) throws Exception {
            if (type == KataIds.class) {
                return type.cast(new KataIds(context.catalog));
            }
            T created = CommandLine.defaultFactory().create(type);
            if (created instanceof BaseCommand command) {
                command.context = context;
            }
            return created;
        }
    }
}
