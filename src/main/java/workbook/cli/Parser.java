package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.TypeConversionException;
import workbook.text.Messages;
import workbook.text.TypedPath;

/** Sets picocli up for one command line. */
final class Parser {
    private Parser() {}

    /** Reading the options of all commands would take a tenth of a second, so a command that is named gets a parser of its own. */
    static CommandLine of(String[] args, Context context) {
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
        return parser.setResourceBundle(Messages.file("help"))
                .setExpandAtFiles(false)
                .registerConverter(Long.class, Parser::wholeNumber)
                .registerConverter(Path.class, TypedPath::find)
                .setOut(context.out.writer())
                .setColorScheme(CommandLine.Help.defaultColorScheme(context.out.hasColour() ? Ansi.ON : Ansi.OFF));
    }

    private static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException(message("cli.notAWholeNumber", text));
        }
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
