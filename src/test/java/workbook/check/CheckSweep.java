package workbook.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.cli.Workbook;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.contract.Mistake.Shows;
import workbook.solution.Submission;
import workbook.solution.Verdict;
import workbook.solution.Workshop;

/** Every faulty file, on 20 seeds. It takes many minutes, so it runs only by name: mvn test -Dtest=CheckSweep */
class CheckSweep {
    private static final int SEEDS = Integer.getInteger("seeds", 20);

    @AutoClose
    private static final Workshop WORKSHOP = Workshop.withChild();

    @TempDir
    Path dir;

    static Stream<Arguments> mistakes() {
        return Workbook.katas().stream()
                .filter(kata -> isChosen(kata.id()))
                .flatMap(kata -> kata.mistakes().stream().map(mistake -> arguments(kata, mistake.name(), mistake)));
    }

    static Stream<Faults.Planted> planted() {
        return Faults.planted().filter(fault -> isChosen(fault.toString()));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mistakes")
    void aKnownMistakeIsCaughtAndNamed(Kata<?> kata, String name, Mistake mistake) {
        boolean slow = mistake.shows() == Shows.AS_SLOWNESS;
        sweep(
                kata,
                name,
                Faults.making(kata, mistake),
                failed -> slow
                        ? failed.verdict() == Verdict.SLOW
                        : failed.diagnosis().flatMap(Diagnosis::mistake).equals(Optional.of(mistake)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("planted")
    void aPlantedFaultIsCaughtAndNotTakenForAKnownOne(Faults.Planted fault) {
        sweep(
                Workbook.named(fault.kata()),
                fault.name(),
                fault.source(),
                failed -> failed.diagnosis().flatMap(Diagnosis::mistake).isEmpty());
    }

    private void sweep(Kata<?> kata, String name, String source, Predicate<Finding.Failed> asExpected) {
        Check check = new Check(kata);
        Submission file = WORKSHOP.submit(Workbook.write(dir.resolve("Solution.java"), source), kata);
        List<String> misses = new ArrayList<>();
        Set<String> found = new TreeSet<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            if (check.on(file, seed, doing -> {}) instanceof Finding.Failed failed) {
                found.add(failed.example().summary());
                if (!asExpected.test(failed)) {
                    misses.add(seed + ": " + failed.verdict() + ", "
                            + failed.diagnosis().map(Diagnosis::sentence).orElse("no diagnosis"));
                }
            } else {
                misses.add(seed + ": passed");
            }
        }
        System.out.println(kata.id() + ", " + name + ": " + (SEEDS - misses.size()) + " of " + SEEDS + " " + found);
        assertEquals(List.of(), misses, name);
    }

    /** -Donly=REGEX narrows the sweep to some katas or planted faults. */
    private static boolean isChosen(String name) {
        return Pattern.compile(System.getProperty("only", "")).matcher(name).find();
    }
}
