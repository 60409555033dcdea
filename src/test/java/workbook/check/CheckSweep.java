package workbook.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;

/** Every faulty file, on 20 seeds. It takes many minutes, so it runs only by name: mvn test -Dtest=CheckSweep */
class CheckSweep {
    private static final int SEEDS = Integer.getInteger("seeds", 20);

    @AutoClose
    private static final Workshop WORKSHOP = Workshop.withChild(SpareJvms.WITH_FULL_TIME, () -> false);

    @TempDir
    Path dir;

    static Stream<Arguments> mistakes() {
        return Workbook.katas().stream()
                .flatMap(kata -> Faults.known(kata).stream()
                        .filter(mistake -> isChosen(kata.id() + ": " + mistake.name()))
                        .map(mistake -> arguments(kata, mistake.name(), mistake)));
    }

    static Stream<Faults.Planted> planted() {
        return Faults.planted().filter(fault -> isChosen(fault.toString()));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mistakes")
    void aKnownMistakeIsCaughtAndToldFromTheOthers(Kata kata, String name, Mistake mistake) {
        Check check = new Check(kata);
        Submission file = submit(kata, Faults.making(kata, mistake));
        sweep(
                kata.id() + ": " + name,
                seed -> check.on(file, seed, doing -> {}) instanceof Finding.Failed failed
                        && failed.diagnosis()
                                .flatMap(Diagnosis::mistake)
                                .map(Mistake::name)
                                .equals(Optional.of(name)));
    }

    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("planted")
    void aPlantedFaultIsCaught(Faults.Planted fault) {
        // The generators alone, with no help from the scenarios, and no time spent on shrinking.
        Kata kata = Workbook.named(fault.kata());
        Submission file = submit(kata, fault.source());
        sweep(
                fault.toString(),
                seed -> !new Hunt(kata, kata.oracle(), new Trials(kata, file), seed, doing -> {})
                        .run(List.of())
                        .isEmpty());
    }

    private Submission submit(Kata kata, String source) {
        return WORKSHOP.submit(Workbook.write(dir.resolve("Solution.java"), source), kata.solution());
    }

    private static void sweep(String name, IntPredicate isCaught) {
        List<Integer> missed = IntStream.rangeClosed(1, SEEDS)
                .filter(isCaught.negate())
                .boxed()
                .toList();
        System.out.println(name + ": " + (SEEDS - missed.size()) + " of " + SEEDS);
        assertEquals(List.of(), missed, "The seeds that miss " + name);
    }

    /** -Donly=REGEX narrows the sweep to the matching "kata: name". */
    private static boolean isChosen(String name) {
        return Pattern.compile(System.getProperty("only", "")).matcher(name).find();
    }
}
