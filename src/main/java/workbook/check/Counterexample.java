package workbook.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.catalog.ExampleFile;
import workbook.code.Verdict;
import workbook.kata.Kata;
import workbook.scenarios.Scenario;
import workbook.scenarios.StepTranslator;
import workbook.text.BadInput;
import workbook.text.Folder;
import workbook.text.Keyword;
import workbook.text.Literal;
import workbook.text.WriteFailure;

/** A failing input, written down as a scenario where it is small enough to draw. */
public record Counterexample(Kata kata, Trial trial, Optional<Scenario.Rule> rule) {

    private static final int LONGEST_INPUT_SHOWN = 600;

    /** The same for the same input, so that saving it twice makes one file. */
    public String name() {
        return "case-%04x".formatted(Math.floorMod(trial.input().hashCode(), 65_521));
    }

    /** Whether a file has the name under which a counterexample is saved. A second with the same name gets a number. */
    public static boolean isSavedAs(Path file) {
        return file.getFileName().toString().matches("case-\\p{XDigit}{4}(-\\d+)?\\.feature");
    }

    /** Whether the input comes from guessed limits, and so may be illegal. */
    public boolean isGuessed() {
        return kata.cases().isGuessed(trial.input().arguments());
    }

    /** Whether the whole input is short enough to show. */
    public boolean fitsTheScreen() {
        return Literal.fits(trial.input().arguments(), LONGEST_INPUT_SHOWN);
    }

    public String summary() {
        return kata.cases().summary(trial.input().arguments());
    }

    /** The arguments, one on each line, as {@code kata solve} reads them. */
    public String text() {
        return Stream.of(trial.input().arguments()).map(Literal::of).collect(Collectors.joining(",\n", "", "\n"));
    }

    /** Writes {@link #text} where it clutters nothing. */
    public Path writeToTemporaryFile() {
        try {
            return Files.writeString(Files.createTempFile("kata-" + kata.id() + "-", ".txt"), text());
        } catch (IOException e) {
            throw new BadInput(message(
                    "check.cannotWriteInput", System.getProperty("java.io.tmpdir"), new WriteFailure(e).cause()));
        }
    }

    /** Writes {@link #feature} beside a solution that has no practice folder. No other file is overwritten. */
    public Path writeBeside(Path solution) {
        byte[] bytes = feature().orElseThrow().getBytes(UTF_8);
        Path file = solution.resolveSibling(name() + ".feature");
        try {
            file = Folder.placeFor(solution.resolveSibling(""), name(), ".feature", bytes);
            return Files.exists(file) ? file : Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput(message("text.cannotCreate", file, failure.cause()) + " "
                    + failure.advice(message("check.copyScenarioFromScreen")));
        }
    }

    public Optional<String> scenario() {
        if (trial.verdict() == Verdict.SLOW || !trial.isCompared()) {
            return Optional.empty(); // scenarios are about answers, and run on every save
        }
        return kata.cases()
                .steps(trial.input().arguments(), trial.theirs().value())
                .map(steps -> Keyword.SCENARIO.heading(name() + ", " + summary()) + "\n"
                        + new StepTranslator(kata).steps(steps).indent(2));
    }

    /** A whole file. The rule's tag ties the scenario to that rule's hints. */
    public Optional<String> feature() {
        return scenario()
                .map(scenario -> Keyword.fileHeader()
                        + (isGuessed() ? message("check.guessedMarkInFeature") + "\n" + ExampleFile.GUESSED + "\n" : "")
                        + message("check.counterexampleTitle", kata.title()) + "\n\n"
                        + rule.map(broken -> (broken.tag() + "\n" + Keyword.RULE.heading(broken.sentence())).indent(2)
                                        + "\n" + scenario.indent(4))
                                .orElse(scenario.indent(2)));
    }
}
