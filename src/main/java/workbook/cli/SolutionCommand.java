package workbook.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static workbook.text.Messages.message;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.NextStepFinder;
import workbook.text.BadInput;
import workbook.text.TextFile;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.KoreanKeyboard;

@Command(name = "solution")
final class SolutionCommand extends OnCurrentKata {
    @Option(names = "--yes")
    boolean yes;

    @Override
    int call(Kata kata) {
        kata.requireReference();
        if (yes || isPassed(kata) || confirms(kata)) {
            context.out.line(kata.files().referenceText());
        }
        return Main.FINE;
    }

    private boolean isPassed(Kata kata) {
        try (Workshop workshop = context.workshop()) {
            return new NextStepFinder(context.practice(), workshop).isPassed(kata);
        }
    }

    private boolean confirms(Kata kata) {
        context.err.line(message("cli.askToShowSolution", kata.id()));
        // This charset keeps every byte, so that TextFile can tell the encoding.
        String answer = new BufferedReader(new InputStreamReader(context.in, ISO_8859_1))
                .lines()
                .findFirst()
                .orElse(null);
        if (answer == null) {
            throw new BadInput(message("cli.noAnswerCame"));
        }
        boolean agreed = KoreanKeyboard.keysOf(TextFile.decode(answer.getBytes(ISO_8859_1)))
                .strip()
                .matches("(?i)y|yes|ㅛ|예|네");
        if (!agreed) {
            context.err.line(message(
                    "cli.solutionNotShown", CommandText.suggest(context.folder, "hint " + CommandText.name(kata))));
        }
        return agreed;
    }
}
