package workbook.cli;

import picocli.CommandLine.Command;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.Advice;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.ui.report.HintReport;
import workbook.ui.report.NextStepReport;

@Command(name = "hint")
final class HintCommand extends OnCurrentKata {
    @Override
    int call(Kata kata) {
        try (Workshop workshop = context.workshop()) {
            NextStepFinder finder = new NextStepFinder(context.practice(), workshop);
            NextStep.Tested step = new NextStepReport(context.out, context.folder)
                    .requireTested(
                            kata.hasReference()
                                    ? finder.findWithCheck(kata)
                                    : finder.findEarly(kata).finish(doing -> {}));
            HintReport report = new HintReport(context.out, context.folder);
            Advice advice = Advice.on(step, context.practice(), workshop);
            report.showWhatIsRed(step, advice);
            report.show(advice);
        }
        return Main.FINE;
    }
}
