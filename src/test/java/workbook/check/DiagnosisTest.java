package workbook.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;

class DiagnosisTest {
    @AutoClose
    private static final Workshop WORKSHOP = Workshop.withChild(SpareJvms.WITH_FULL_TIME, () -> false);

    @TempDir
    Path dir;

    /** On seed 18 the hunt's inputs fit both of the first two mistakes. On seed 10 only one shows the third. */
    @ParameterizedTest
    @CsvSource({"one-round, 18", "falls-one-cell, 18", "top-row-survives, 10"})
    void aMistakeIsNamedEvenWhereTheHuntLeavesDoubt(String name, int seed) {
        Kata blocks = Workbook.named("blocks");
        Mistake mistake = blocks.mistakes().stream()
                .filter(known -> known.name().equals(name))
                .findFirst()
                .orElseThrow();
        Path file = Workbook.write(dir.resolve("Solution.java"), Faults.making(blocks, mistake));

        Finding finding = new Check(blocks).on(WORKSHOP.submit(file, blocks.solution()), seed, doing -> {});

        assertEquals(
                Optional.of(name),
                assertInstanceOf(Finding.Failed.class, finding)
                        .diagnosis()
                        .flatMap(Diagnosis::mistake)
                        .map(Mistake::name));
    }

    @Test
    void aWideMistakeIsNotNamedByItsNarrowestCase() {
        assertEquals(
                "holds-one-too-many",
                Workbook.kata(
                                "check",
                                "src/test/resources/verdicts/solutions/EvictsBeforeAdding.java",
                                "--seed",
                                1,
                                "--json")
                        .exits(1)
                        .json()
                        .get("mistake")
                        .asString());
    }
}
