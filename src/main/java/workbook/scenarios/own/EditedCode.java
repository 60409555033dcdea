package workbook.scenarios.own;

import static java.util.Objects.requireNonNull;
import static workbook.text.Messages.message;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import workbook.code.Fault;
import workbook.code.edit.BreakingEdits;
import workbook.code.edit.SmallEdit;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.FuelProbes;
import workbook.code.sandbox.Solver;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;

/** Runs the learner's tests and scenarios on small edits of their own code. This grades a kata that has no reference. */
final class EditedCode implements Gradable {
    private static final int MOST_EDITS = 100;

    /** An edit may loop for ever, and each test then runs until its steps are used up. Most katas need very few. */
    private static final long FEW_STEPS = 200_000;

    private static final long MANY_STEPS = 20_000_000;

    /** After an edit, such code could delete the wrong file. */
    private static final Pattern REACHES_OUTSIDE = Pattern.compile(
            "\\b(Files|File(Writer|OutputStream|Channel)?|RandomAccessFile|ProcessBuilder|getRuntime|java\\.net)\\b");

    private final Tests tests;
    private final OwnSteps steps;

    /** The files that hold more than tests, and those that they need. */
    private final List<JavaFile> files;

    private long stepsForATest = FEW_STEPS;
    private List<JunitRun.Result> unedited;
    private final Map<Mistake, Classes> edited = new LinkedHashMap<>();

    /** All the tests and scenarios must be green. */
    EditedCode(Tests tests, List<FeatureFile> features) {
        this.tests = tests;
        this.steps = new OwnSteps(tests, features);
        this.files = tests.kept().stream()
                .filter(file -> file.topLevel().stream().anyMatch(type -> !isTestCode(type, file)))
                .flatMap(file -> tests.files().folder().neededBy(file).stream())
                .distinct()
                .toList();
        List<Source> sources = files.stream().map(JavaFile::source).toList();
        Classes code = sources.isEmpty()
                ? tests.program().orElseThrow().classes()
                : tests.build().compile(sources);
        unedited = steps.runAlone(with(code), null);
        if (!ungraded().isEmpty()) {
            stepsForATest = MANY_STEPS;
            unedited = steps.runAlone(with(code), null);
        }
        if (!sources.isEmpty()
                && sources.stream()
                        .noneMatch(
                                source -> REACHES_OUTSIDE.matcher(source.text()).find())) {
            compileEdits(sources);
        }
    }

    @Override
    public List<Mistake> mistakes() {
        return List.copyOf(edited.keySet());
    }

    @Override
    public List<Outcome> graded(Optional<Mistake> mistake) {
        Map<String, Outcome> byId = new HashMap<>();
        mistake.map(edit -> steps.runAlone(with(requireNonNull(edited.get(edit))), null))
                .orElse(unedited)
                .forEach(result -> byId.put(result.id(), result.outcome()));
        // Any other failure belongs to a whole class, as when its set-up crashes. Then none of its tests has started.
        Optional<Outcome> ofAClass = byId.entrySet().stream()
                .filter(each -> each.getValue() instanceof Outcome.Failed
                        && unedited.stream().noneMatch(result -> result.id().equals(each.getKey())))
                .map(Map.Entry::getValue)
                .findFirst();
        return unedited.stream()
                .filter(result -> result.outcome() instanceof Outcome.Passed)
                .map(result -> byId.getOrDefault(
                        result.id(),
                        ofAClass.orElse(new Outcome.NotRun(result.outcome().scenario()))))
                .toList();
    }

    /** A green test that fails here has been stopped by the limit that ends an edit's endless loop. */
    @Override
    public List<Ungraded> ungraded() {
        return unedited.stream()
                .filter(result -> result.outcome() instanceof Outcome.Failed)
                .map(result -> new Ungraded(result.outcome().scenario(), Ungraded.Why.TOO_MUCH_WORK, ""))
                .toList();
    }

    /** Without a crash, the test may only be about code that has no edit. It earns nothing then anyway. */
    @Override
    public boolean cannotFail(Scenario test, boolean hasCrashed) {
        return hasCrashed;
    }

    private void compileEdits(List<Source> sources) {
        List<SmallEdit> edits = BreakingEdits.of(
                        tests.workshop().forTests().javac().analyze(sources))
                .stream()
                .filter(this::isOutsideTests)
                .toList();
        for (SmallEdit edit : BreakingEdits.spreadOverLines(edits, MOST_EDITS)) {
            tests.workshop().requireWanted();
            try {
                edited.put(
                        mistake(edit, sources.get(edit.first().file())),
                        tests.build().compile(edit.appliedTo(sources)));
            } catch (Fault doesNotCompile) {
                // The compiler catches this mistake, so no test has to.
            }
        }
    }

    private static Mistake mistake(SmallEdit edit, Source source) {
        int line = edit.first().line();
        return new Mistake(
                source.name() + ":" + line + "-" + edit.id(),
                "",
                message(
                        "scenarios.editOfOwnCode",
                        line,
                        source.name(),
                        edit.first().describe(source)),
                Solver.none());
    }

    private Tests with(Classes code) {
        return tests.with(tests.program().orElseThrow().classes().with(code.probed(FuelProbes::addTo)), stepsForATest);
    }

    private boolean isOutsideTests(SmallEdit edit) {
        JavaFile file = files.get(edit.first().file());
        int offset = edit.first().range().start();
        return file.topLevel().stream()
                .anyMatch(type ->
                        type.range().start() <= offset && offset < type.range().end() && !isTestCode(type, file));
    }

    /** A class that is still young often stands in the file of its test. */
    private static boolean isTestCode(JavaFile.Member type, JavaFile file) {
        return (TestFiles.isTestOrGlue(file) || file.uses("org.assertj"))
                && (type.name().equals(file.stem())
                        || file.members().stream()
                                .anyMatch(member -> member.owners().contains(type.name()) && member.annotated()));
    }
}
