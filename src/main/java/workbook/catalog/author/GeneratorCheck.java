package workbook.catalog.author;

import static workbook.text.Messages.message;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import workbook.catalog.author.Verification.State;
import workbook.kata.Generator;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.Oracle;
import workbook.kata.parts.Family;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.Messages;
import workbook.text.TextWidth;

/** Tries a kata's generator: its inputs must be legal, varied, and the same for the same rolls. */
record GeneratorCheck(Kata kata, BiConsumer<State, String> findings) {
    private static final int INPUTS_OF_A_FAMILY = 100;
    private static final int FEWEST_DIFFERENT_INPUTS = 10;
    private static final int REPLAYS = 10;

    /** Throws {@link BadInput} on an error that ends the check. */
    void run() {
        Optional<Generator> generator = kata.cases().generator();
        String file =
                generator.map(own -> own.file().toString()).orElse(kata.files().name("src"));
        Oracle oracle = kata.oracle();
        Random random = new Random(1);
        Set<Integer> different = new HashSet<>();
        int made = 0;
        for (Family family : kata.cases().families()) {
            for (int i = 0; i < Math.min(family.count(), INPUTS_OF_A_FAMILY); i++, made++) {
                Object[] input = family.generator().apply(random);
                if (oracle.canAnswer(new Input(kata, input))) {
                    requireLegal(input, file);
                    kata.rightAnswer(input);
                    different.add(Arrays.deepHashCode(input));
                }
            }
        }
        if (different.isEmpty()) {
            throw new BadInput(message("catalog.referenceFailsOnMost", file));
        }
        if (generator
                .filter(own -> !IntStream.range(0, REPLAYS).allMatch(seed -> own.repeatsOnTheSameRolls(seed, REPLAYS)))
                .isPresent()) {
            throw new BadInput(message("catalog.generatorNotRepeatable", file));
        }
        boolean isGuessed = kata.cases().areGuessed();
        if (different.size() < FEWEST_DIFFERENT_INPUTS) {
            findings.accept(
                    isGuessed || kata.cases().limits().isPresent() ? State.NOTE : State.UNSOUND,
                    message(
                            "catalog.generatorRepeatsItself",
                            file,
                            made,
                            Messages.count(different.size(), "differentInput")));
        } else {
            findings.accept(
                    State.SOUND,
                    message("catalog.generatorIsSound", Messages.count(different.size(), "differentInput")));
        }
        if (isGuessed) {
            findings.accept(State.NOTE, message("catalog.limitsAreGuessed", file, Generator.GUESSED));
        }
    }

    private void requireLegal(Object[] input, String file) {
        try {
            kata.cases().checkLimits(input);
        } catch (BadInput illegal) {
            throw new BadInput(
                    message("catalog.checkRefusesMadeInput", file, Literal.shortened(input, TextWidth.SCREEN)) + " "
                            + illegal.getMessage());
        }
    }
}
