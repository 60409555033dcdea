package workbook.catalog.author;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbook.catalog.author.Verification.State;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Source;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.kata.KataFiles;
import workbook.kata.parts.Mistake;
import workbook.scenarios.EmptyRules;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.Messages;

/** Runs all of a kata's own code and scenarios, and lists the errors. One error does not hide the others. */
public final class Verifier {
    private final Kata kata;
    private final KataFiles files;
    private final Workshop workshop;
    private final Consumer<Kata> lessonReader;

    /** A set, since one broken file stops several checks with the same message. */
    private final Set<Verification.Item> items = new LinkedHashSet<>();

    private List<FeatureFile> features = List.of();

    /** {@code lessonReader} throws {@link BadInput} if it cannot read one of the kata's lessons. */
    public Verifier(Kata kata, Workshop workshop, Consumer<Kata> lessonReader) {
        this.lessonReader = lessonReader;
        this.kata = kata;
        this.files = kata.files();
        this.workshop = workshop;
    }

    public Verification verify() {
        // Without a signature, every other check would only repeat its error.
        if (holds(kata::solution)) {
            if (holds(() -> features = FeatureFile.of(kata)) && holds(kata::reference)) {
                holds(this::scenarios);
            }
            holds(this::rules);
            if (!features.isEmpty()) {
                holds(this::starter);
                holds(this::mistakes);
                holds(this::hints);
                holds(this::hintedMethods);
            }
            holds(() -> new GeneratorCheck(kata, this::add).run());
            holds(this::lessons);
            for (Language language : Language.values()) {
                holds(() -> language.during(() -> files.readmeText() + files.translations()));
            }
            if (Stream.of(Language.values()).noneMatch(language -> files.has(language.file("README.md")))) {
                add(State.NOTE, message("catalog.noReadme"));
            }
        }
        return new Verification(kata, List.copyOf(items));
    }

    private void scenarios() {
        List<Outcome> outcomes = Run.outcomes(kata, features, kata.reference());
        if (outcomes.isEmpty()) {
            add(State.UNSOUND, message("catalog.noScenario", files.name("")));
        }
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Invalid invalid) {
                add(State.UNSOUND, invalid.message());
            } else if (outcome instanceof Outcome.Wrong wrong) {
                add(
                        State.UNSOUND,
                        message(
                                "catalog.referenceFailsScenario",
                                outcome.scenario().link(wrong.line()),
                                outcome.scenario().title(),
                                wrong.mismatch().result()));
            }
        }
        if (!outcomes.isEmpty() && outcomes.stream().allMatch(Outcome.Passed.class::isInstance)) {
            add(State.SOUND, message("catalog.referencePasses", Messages.count(outcomes.size(), "scenario")));
        }
    }

    private void rules() {
        EmptyRules.of(kata)
                .forEach((place, rule) -> add(State.UNSOUND, message("catalog.ruleHasNoExample", place, rule)));
    }

    private void starter() {
        Path file = files.path(files.starter());
        List<Outcome> outcomes;
        try {
            Source starter = files.source(files.starter());
            outcomes = Run.outcomes(
                    kata,
                    features,
                    workshop.submit(workshop.read(starter), kata.solution()).solver(Run.LIMIT));
        } catch (Fault unusable) {
            throw new BadInput(unusable.about(file));
        }
        if (outcomes.stream().anyMatch(Outcome.Failed.class::isInstance)) {
            add(State.SOUND, message("catalog.starterIsSound"));
        } else if (outcomes.stream().allMatch(Outcome.Passed.class::isInstance)) {
            add(State.UNSOUND, message("catalog.starterPassesEveryScenario", file));
        }
    }

    private void mistakes() {
        List<Boolean> caught = kata.mistakesToVerify().entrySet().stream()
                .map(each -> holds(() -> requireCaught(each.getValue().get(), each.getKey())))
                .toList();
        if (caught.isEmpty()) {
            add(State.NOTE, message("catalog.noWrongSolutions"));
        } else if (!caught.contains(false)) {
            add(State.SOUND, message("catalog.mistakesAreCaught", Messages.count(caught.size(), "wrongSolution")));
        }
    }

    private void requireCaught(Mistake mistake, String place) {
        List<Scenario> failing = Run.outcomes(kata, features, mistake.solver()).stream()
                .filter(Outcome.Failed.class::isInstance)
                .map(Outcome::scenario)
                .toList();
        if (failing.stream().noneMatch(scenario -> scenario.rule().tag().equals(mistake.rule()))) {
            throw new BadInput(
                    failing.isEmpty()
                            ? message("catalog.mistakeNotCaught", place, mistake.rule())
                            : message(
                                    "catalog.mistakeCaughtElsewhere",
                                    place,
                                    failing.get(0).link(),
                                    mistake.rule()));
        }
    }

    private void hints() {
        Set<String> tags = Hints.of(kata).tags();
        Set<String> unknown = new TreeSet<>(tags);
        FeatureFile.scenarios(features)
                .forEach(scenario -> unknown.remove(scenario.rule().tag()));
        unknown.remove("@too-slow");
        if (tags.isEmpty()) {
            add(
                    State.NOTE,
                    files.has(files.hintsFile())
                            ? message("catalog.hintsFileIsEmpty", files.name(files.hintsFile()))
                            : message("catalog.noHints"));
        }
        for (String tag : unknown) {
            add(State.UNSOUND, message("catalog.hintsForUnknownTag", placeInHints(tag), tag));
        }
    }

    private void hintedMethods() {
        Hints hints = Hints.of(kata);
        for (String method :
                hints.tags().stream().flatMap(tag -> hints.method(tag).stream()).toList()) {
            if (!files.referenceText().contains(method + "(")) {
                add(State.UNSOUND, message("catalog.hintsForUnknownMethod", placeInHints("`" + method + "`"), method));
            }
        }
    }

    private Place placeInHints(String text) {
        Source hints = files.source(files.name(files.hintsFile()));
        return hints.placeAt(hints.text().indexOf(text));
    }

    private void lessons() {
        lessonReader.accept(kata);
        if (files.lessons().isEmpty()) {
            add(State.NOTE, message("catalog.noLessons"));
        }
    }

    private boolean holds(Runnable check) {
        try {
            check.run();
            return true;
        } catch (BadInput unsound) {
            add(State.UNSOUND, unsound.getMessage());
            return false;
        }
    }

    private void add(State state, String message) {
        items.add(new Verification.Item(state, message));
    }
}
