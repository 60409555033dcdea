package workbook.cli;

import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import workbook.code.Fault;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.JudgeWarning;
import workbook.kata.Kata;
import workbook.text.Windows;
import workbook.ui.report.CheckSentences;
import workbook.ui.report.FailureReport;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.StandardStream;

@Command(name = "export")
final class ExportCommand extends OnCurrentKata {
    @Override
    int call(Kata kata) {
        context.requireStarted(kata.requireReference());
        try (Workshop workshop = context.workshop()) {
            Submission submission = workshop.submit(context.folder.solution(kata), kata.solution());
            context.out.line(withNoLetterLost(submission.export()));
            // An export has merged the helpers and written plain spaces, so only the other warnings still hold.
            submission.judgeWarnings().stream()
                    .filter(warning ->
                            warning instanceof JudgeWarning.NewerJava || warning instanceof JudgeWarning.NoClass)
                    .forEach(warning -> context.err.say(Screen.Style.YELLOW, CheckSentences.warning(warning)));
            return Main.FINE;
        } catch (Fault unusable) {
            new FailureReport(context.err).show(unusable);
            return Main.FALLS_SHORT;
        }
    }

    /** Windows writes a file or a pipe in its code page. Java reads an escape as the letter that the code page lacks. */
    private static String withNoLetterLost(String code) {
        return StandardStream.OUTPUT.isAttached()
                ? code
                : code.chars()
                        .mapToObj(c -> Windows.codePageLacks(String.valueOf((char) c))
                                ? "\\u%04x".formatted(c)
                                : String.valueOf((char) c))
                        .collect(Collectors.joining());
    }
}
