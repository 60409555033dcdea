package workbook.cli;

import picocli.CommandLine.Command;
import workbook.catalog.author.Verification;
import workbook.catalog.author.Verifier;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.ui.jshell.Lesson;
import workbook.ui.report.AuthorReport;

@Command(name = "verify")
final class VerifyCommand extends OnCurrentKata {
    @Override
    int call(Kata kata) {
        try (Workshop workshop = context.workshop()) {
            Verification verification = new Verifier(kata.requireReference(), workshop, Lesson::of).verify();
            new AuthorReport(context.out, context.folder).show(verification);
            return verification.problems() == 0 ? Main.FINE : Main.FALLS_SHORT;
        }
    }
}
