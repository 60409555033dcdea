package workbook.cli;

import static workbook.text.Messages.message;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.code.Fault;
import workbook.code.sandbox.PlainData;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Workshop;
import workbook.text.Arguments;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.TextFile;
import workbook.text.TypedPath;
import workbook.ui.report.FailureReport;
import workbook.ui.report.StepsReport;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.StandardStream;

@Command(name = "solve")
final class SolveCommand extends OnNamedKata {
    private static final int MOST_MEGABYTES = 64;
    private static final Duration LIMIT = Duration.ofSeconds(10);

    /** Each step of a learner's file is a call to another JVM, with the whole board. */
    private static final int LONGEST_INPUT_FOR_THEIR_STEPS = 50_000;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", descriptionKey = "solveFile")
    String input = "-";

    /** Taken only to say where arguments belong. */
    @Parameters(index = "2..*", hidden = true)
    List<String> surplus = new ArrayList<>();

    @Option(names = "--steps")
    boolean steps;

    @Option(names = "--solution", paramLabel = "FILE")
    @Nullable
    Path solution;

    @Override
    int run() {
        kata.requireReference();
        Arguments.Paste paste = readPaste();
        Object[] arguments = paste.arguments();
        if (solution == null && kata.mayThrow()) {
            kata.rightAnswer(PlainData.copy(arguments))
                    .fault()
                    .flatMap(Fault::exception)
                    .ifPresent(name -> {
                        throw new BadInput(message("cli.referenceThrows", name));
                    });
        }
        FailureReport report = new FailureReport(context.err);
        StepsReport extras = new StepsReport(context.out, context.err);
        try (Workshop workshop = context.workshop()) {
            Solver solver = solution == null
                    ? kata.reference()
                    : workshop.submit(solution, kata.solution()).solver(LIMIT);
            try {
                if (steps) {
                    extras.show(kata, solver, arguments);
                }
                Object answer = solver.call(kata.solution(), arguments);
                context.out.line(Literal.of(answer));
                paste.expected().ifPresent(expected -> extras.compare(expected, answer));
            } finally {
                solver.takeLastCall().ifPresent(report::showPrinted);
            }
            return Main.FINE;
        } catch (Fault fault) {
            report.show(fault);
            return Main.FALLS_SHORT;
        }
    }

    private Arguments.Paste readPaste() {
        String source = input.equals("-") ? message("cli.standardInput") : input;
        String text = readText(source);
        if (steps && solution != null && text.length() > LONGEST_INPUT_FOR_THEIR_STEPS) {
            throw new BadInput(message("cli.tooLongToDraw", source));
        }
        Arguments.Paste paste;
        try {
            paste = Arguments.paste(text, source, kata.solution());
        } catch (BadInput bad) {
            throw new BadInput(bad.getMessage() + "\n"
                    + message("cli.sampleInput", kata.id(), kata.cases().exampleInput()));
        }
        try {
            kata.cases().checkLimits(paste.arguments());
        } catch (BadInput bad) {
            throw new BadInput(
                    message("cli.inputOutsideLimits", source, bad.getMessage(), context.folder.readme(kata)));
        }
        return paste;
    }

    private String readText(String source) {
        if (input.equals("-")) {
            if (StandardStream.INPUT.isAttached()) {
                context.err.line(
                        message("cli.typeOrPasteArguments", kata.cases().exampleInput()));
            }
            return TextFile.read(context.in, source, MOST_MEGABYTES);
        }
        if (!surplus.isEmpty() || (input.matches("(?s).*,.*[]}]\\s*") && !new File(input).exists())) {
            throw new BadInput(message(
                    "cli.argumentsOnCommandLine",
                    CommandText.quoted(kata.cases().exampleInput()),
                    CommandText.program(),
                    CommandText.name(kata)));
        }
        return TextFile.read(TypedPath.find(input), MOST_MEGABYTES);
    }
}
