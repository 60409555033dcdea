package workbook.cli;

import java.util.Optional;
import workbook.cli.Screen.Style;
import workbook.contract.Kata;
import workbook.practice.Practice;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;

/** The hints for a run's first failure. */
record HintReport(KataCommand root, Screen screen) {

    /** Shows one tier more, leaving out those that are on screen already, and returns how many are now. */
    int showNext(Run run, int onScreen) {
        String kata = run.kata().id();
        Optional<Outcome.Failed> failure = run.firstFailure();
        if (failure.isEmpty()) {
            screen.line("No scenario of " + kata + " is red, so there is nothing to hint at.");
            return 0;
        }
        if (!run.usesTheFile()) {
            screen.say("No rule can be tried until your file compiles and has the method solution. Mend that first.");
            return 0;
        }
        if (run.scenarioAtFault().isPresent()) {
            screen.say("The rules do not give what this scenario expects. Mend " + root.fileToEdit(run));
            return 0;
        }
        return showNext(run.kata(), failure.get().scenario().rule(), onScreen);
    }

    int showNext(Kata<?> of, Scenario.Rule rule, int onScreen) {
        String kata = of.id();
        Practice.Hint hint = root.practice().nextHint(of, rule);
        if (hint.tiers().isEmpty()) {
            screen.say("This scenario is under no rule of ours, so it has no hints. To try it a step at a time, run "
                    + root.suggest("jshell " + kata) + " and type " + of.loader() + "(example(\"its title\"))");
            return 0;
        }
        for (int tier = onScreen; tier < hint.seen(); tier++) {
            screen.say("Hint " + (tier + 1) + " of " + hint.tiers().size() + ": "
                    + hint.tiers().get(tier));
        }
        if (hint.seen() == hint.tiers().size()) {
            screen.say(Style.FAINT, "That is the last. For the whole solution: " + root.suggest("solution " + kata));
        }
        return hint.seen();
    }
}
