package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Verdict;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.MethodTexts;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.text.BadInput;
import workbook.ui.jshell.TypedCode.Typed;
import workbook.ui.report.RunReport;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Runs scenarios on the methods typed at the prompt. They are compiled again and run in a child JVM, under its guards. */
record TypedMethodTester(Kata kata, TypedCode typed, Workshop workshop, Screen screen) {
    /** Runs the scenarios that need nothing but this method, or else nothing but the typed methods. */
    void test(Optional<String> name, List<FeatureFile> features) {
        List<Method> methods = name.map(this::required).map(List::of).orElseGet(this::allTyped);
        List<Typed> code = typed.neededBy(methods.stream().map(Method::getName).toList(), workshop);
        methods.forEach(method -> requireSignature(method, code));

        String source = code.stream().map(each -> "static " + each.text()).collect(Collectors.joining("\n"));
        Solver solver =
                workshop.solver(typed.imports(), new Source(Path.of(message("jshell.typedCode")), source), Run.LIMIT);
        List<Outcome> outcomes =
                Run.outcomes(kata, features, name.isPresent() ? solver.only(methods.get(0)) : solver).stream()
                        .filter(outcome -> !(outcome instanceof Outcome.Skipped || outcome instanceof Outcome.Invalid))
                        .toList();
        if (outcomes.isEmpty()) {
            throw new BadInput(message("jshell.noScenarioForMethod"));
        }
        Run run = Run.of(kata, features, outcomes, solver.leftThreads(), Run.Own.NONE);
        new RunReport(screen).show(run);
        sayWhatIsBorrowed(code);
        if (run.verdict() == Verdict.PASSED) {
            screen.say(message(
                    "jshell.howToKeep",
                    methods.stream()
                            .map(method -> "keep(\"" + method.getName() + "\")")
                            .collect(Collectors.joining("; "))));
        }
    }

    private void sayWhatIsBorrowed(List<Typed> code) {
        Set<String> ours = MethodTexts.in(kata.files().referenceText()).keySet();
        List<String> borrowed = code.stream()
                .flatMap(each -> each.member().calls().stream()
                        .map(JavaFile.MethodCall::name)
                        .filter(called -> !each.member().names().contains("." + called)))
                .filter(called -> ours.contains(called) && !typed.methodNames().contains(called))
                .distinct()
                .toList();
        if (!borrowed.isEmpty()) {
            screen.say(Style.YELLOW, message("jshell.borrowedMethods", String.join(", ", borrowed)));
        }
    }

    private Method required(String name) {
        Method method =
                kata.method(name).orElseThrow(() -> new BadInput(message("jshell.notAKataMethod", name, names())));
        if (!typed.methodNames().contains(name)) {
            throw new BadInput(message("jshell.methodNotTyped", name, Declaration.of(method)));
        }
        return method;
    }

    private List<Method> allTyped() {
        List<Method> found = methods()
                .filter(method -> typed.methodNames().contains(method.getName()))
                .toList();
        if (found.isEmpty()) {
            throw new BadInput(message("jshell.nothingTyped", names()));
        }
        return found;
    }

    private static void requireSignature(Method method, List<Typed> code) {
        Declaration wanted = Declaration.of(method);
        if (code.stream()
                .flatMap(each -> each.member().declaration().stream())
                .noneMatch(theirs -> theirs.isLike(wanted)
                        || (theirs.name().equals("solution")
                                && wanted.name().equals("solution")
                                && theirs.fits(method)))) {
            throw new BadInput(message("jshell.scenariosNeedOtherTypes", wanted));
        }
    }

    private String names() {
        return methods().map(Method::getName).collect(Collectors.joining(", "));
    }

    private Stream<Method> methods() {
        return Stream.of(kata.methods().getMethods()).sorted(Comparator.comparing(Method::getName));
    }
}
