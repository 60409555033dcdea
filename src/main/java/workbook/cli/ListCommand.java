package workbook.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import workbook.code.sandbox.Workshop;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.ui.report.ListReport;

@Command(name = "list")
final class ListCommand extends BaseCommand {
    @Parameters(paramLabel = "KATA", completionCandidates = KataIds.class, descriptionKey = "listKata")
    List<String> folders = new ArrayList<>();

    @Override
    public Integer call() {
        folders.forEach(context::kata);
        Practice practice = context.practice();
        try (Workshop workshop = context.workshop()) {
            new ListReport(context.out).show(new NextStepFinder(practice, workshop).findAll(), practice.current());
        }
        return Main.FINE;
    }
}
