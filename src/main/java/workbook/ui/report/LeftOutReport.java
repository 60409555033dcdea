package workbook.ui.report;

import java.util.List;
import workbook.code.Evidence;
import workbook.code.source.LeftOut;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Warns of the files and tests in the learner's folder that did not run. */
public record LeftOutReport(Screen screen) {
    private static final int SHOWN = 3;

    public void show(List<LeftOut> all) {
        all.stream().limit(SHOWN).forEach(each -> screen.say(Style.YELLOW, "Warning: " + sentence(each)));
        if (all.size() > SHOWN) {
            screen.say(Style.YELLOW, "Warnings not shown: " + (all.size() - SHOWN) + ".");
        }
    }

    private static String sentence(LeftOut leftOut) {
        if (leftOut instanceof LeftOut.Unusable unusable) {
            return unusable.fault().evidence() instanceof Evidence.CompileErrors compiler
                    ? "%s does not compile (%s), so it is left out. Fix it, or move it away."
                            .formatted(
                                    compiler.errors().get(0).line().place(),
                                    compiler.errors().get(0).message())
                    : "%s is left out. %s"
                            .formatted(unusable.file(), unusable.fault().sentence());
        }
        if (leftOut instanceof LeftOut.Copy copy) {
            return "%s is left out, because %s has a class %s too. Rename the class, or move the file away."
                    .formatted(copy.file(), copy.original().getFileName(), copy.className());
        }
        if (leftOut instanceof LeftOut.Namesake namesake) {
            return "%s is left out, because your solution compiles only without it. Rename its class, or move it away."
                    .formatted(namesake.file());
        }
        if (leftOut instanceof LeftOut.OutsideLimits outside) {
            return "the input at %s is outside the puzzle, so the judge will never try it. %s"
                    .formatted(outside.place(), outside.reason());
        }
        if (leftOut instanceof LeftOut.OtherLibrary other) {
            return "%s is left out, because it imports %s. Only JUnit Jupiter, AssertJ and Cucumber are available."
                    .formatted(other.file(), other.imported());
        }
        if (leftOut instanceof LeftOut.Subfolder inside) {
            return "the Java files in %s are left out. To use them, move them beside your solution."
                    .formatted(inside.folder());
        }

        if (leftOut instanceof LeftOut.MixedSteps mixed) {
            return "the scenario at %s has both your steps and ours. Yours cannot see what ours have set up."
                    .formatted(mixed.place());
        }
        if (leftOut instanceof LeftOut.Clash clash) {
            return "your step at %s clashes with our phrase for \"%s\". Give yours other words, or delete it to use ours."
                    .formatted(clash.definition(), clash.step());
        }
        return "JUnit says: " + ((LeftOut.JunitWarning) leftOut).reason();
    }
}
