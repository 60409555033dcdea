package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import workbook.code.Evidence;
import workbook.code.source.LeftOut;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Warns of the files and tests in the learner's folder that did not run. */
public record LeftOutReport(Screen screen) {
    private static final int SHOWN = 3;

    public void show(List<LeftOut> all) {
        all.stream().limit(SHOWN).forEach(each -> screen.say(Style.YELLOW, message("run.warning", sentence(each))));
        if (all.size() > SHOWN) {
            screen.say(Style.YELLOW, message("run.warningsNotShown", all.size() - SHOWN));
        }
    }

    private static String sentence(LeftOut leftOut) {
        if (leftOut instanceof LeftOut.Unusable unusable) {
            return unusable.fault().evidence() instanceof Evidence.CompileErrors compiler
                    ? message(
                            "run.leftOutUncompiled",
                            compiler.errors().get(0).line().place(),
                            compiler.errors().get(0).message())
                    : message("run.leftOut", unusable.file(), unusable.fault().sentence());
        }
        if (leftOut instanceof LeftOut.Copy copy) {
            return message("run.leftOutCopy", copy.file(), copy.original().getFileName(), copy.className());
        }
        if (leftOut instanceof LeftOut.Namesake namesake) {
            return message("run.leftOutNamesake", namesake.file());
        }
        if (leftOut instanceof LeftOut.OutsideLimits outside) {
            return message("run.testOutsideLimits", outside.place(), outside.reason());
        }
        if (leftOut instanceof LeftOut.OtherLibrary other) {
            return message("run.leftOutForLibrary", other.file(), other.imported());
        }

        if (leftOut instanceof LeftOut.MixedSteps mixed) {
            return message("run.mixedSteps", mixed.place());
        }
        if (leftOut instanceof LeftOut.Clash clash) {
            return message("run.stepClashes", clash.definition(), clash.step());
        }
        return message("run.junitSays", ((LeftOut.JunitWarning) leftOut).reason());
    }
}
