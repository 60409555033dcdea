package workbook.cli;

import picocli.CommandLine.Command;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.solution.Workshop;
import workbook.view.ListReport;

@Command(
        name = "list",
        description = "Show how far you are with each kata.",
        footer = {"", "Example: kata list"})
final class ListCommand extends BaseCommand {
    @Override
    public Integer call() {
        Practice practice = context.practice();
        try (Workshop workshop = context.workshop()) {
            new ListReport(context.out).show(new NextStepFinder(practice, workshop).findAll(), practice.current());
        }
        return Main.FINE;
    }
}
