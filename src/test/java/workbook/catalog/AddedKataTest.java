package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.ui.book.Book;
import workbook.ui.book.Edition;
import workbook.cli.Workbook;
import workbook.text.BadInput;

/** A kata with only the required methods, added at run time, goes through the commands. */
class AddedKataTest {
    private static final String FROM_ZERO =
            "class Solution { int solution(int[] numbers) { int best = 0; for (int n : numbers) best = Math.max(best, n); return best; } }";

    @TempDir
    Path dir;

    private final Catalog catalog = new Catalog();

    @BeforeEach
    void add() {
        catalog.add(new Largest());
    }

    @Test
    void itIsPractisedFromItsStarterToAPass() {
        kata("start", "largest").exits(0);
        kata().says("Rule: The answer is the largest", "Next, write solution.");
        kata("hint").exits(0).says("no hints");

        Path file = write(dir.resolve("largest/Solution.java"), FROM_ZERO);
        kata().says(
                        "1 passed, 0 failed",
                        "The scenarios pass, but the check",
                        "It fails on the input [[-",
                        "Yours    0");
        kata("list").says("fails the check");

        write(file, kata("solution", "--yes").out());
        kata("list").says("> largest", "passed, 1/1 rules");
    }

    @Test
    void theOtherCommandsTakeItToo() throws IOException {
        kata("test", "--help").says("blocks,", "largest");
        kata("check", write(dir.resolve("A.java"), FROM_ZERO), "--seed", 1)
                .exits(1)
                .says("wrong (largest");
        kata("steps", "largest").exits(0).says("When I look among {int} and {int}");
        kata("start", "largest", "--test-first").exits(0);
        kata("grade", "largest").exits(0).says("0 of 0 mistakes");
        assertEquals(
                "9\n",
                kata("solve", "largest", write(dir.resolve("in"), "[4, 9, 2]"), "--steps")
                        .out());
        kata(
                        "solve",
                        "largest",
                        write(dir.resolve("in"), catalog.named("largest").exampleInput()))
                .exits(0);

        Book.write(List.of(Edition.ofReference(catalog.named("largest"))), dir, Assertions::fail);
        String page = Files.readString(dir.resolve("largest.html"));
        assertTrue(page.contains("1 of 1 example passed") && page.contains("<pre>int solution(int[] numbers) {"), page);
    }

    @Test
    void anIdIsTakenOnlyOnce() {
        assertTrue(assertThrows(BadInput.class, () -> catalog.add(new Largest()))
                .getMessage()
                .contains("\"largest\" already"));
    }

    private Workbook.Result kata(Object... args) {
        return Workbook.withCatalog(
                catalog, Stream.concat(Stream.of(args), Stream.of("--dir", dir)).toArray());
    }
}
