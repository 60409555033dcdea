package workbook.ui.jshell;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;
import workbook.katas.blocks.Methods;
import workbook.practice.folder.PracticeFolder;
import workbook.ui.terminal.Screen;

class PracticeFileSolverTest {
    @Test
    void callsFollowTheFileAsItIsSaved(@TempDir Path dir) {
        StringWriter out = new StringWriter();
        Path file = dir.resolve("blocks/Solution.java");
        try (PracticeFileSolver solver = new PracticeFileSolver(
                Workbook.named("blocks"), new PracticeFolder(dir), new Screen(new PrintWriter(out)))) {
            Methods mine = solver.as(Methods.class);
            char[][] cells = {{'A', 'B'}, {'.', '.'}};
            fails(() -> mine.letFall(cells), "Next, write letFall.");

            write(file, Workbook.reference("blocks"));
            mine.letFall(cells);
            assertArrayEquals(new char[][] {{'.', '.'}, {'A', 'B'}}, cells);

            write(file, "class A { int solution(int m, int n, String[] b) { System.out.print(\"hi\"); return 7; } }");
            assertEquals(7, mine.solution(2, 2, "AA", "AA"));
            assertTrue(out.toString().strip().endsWith("hi"));
            fails(() -> mine.letFall(cells), "has no void letFall(char[][] cells)");

            write(file, "class A { oops }");
            fails(solver::reload, "does not compile");
        }
    }

    private static void fails(Executable call, String words) {
        RuntimeException failure = assertThrows(RuntimeException.class, call);
        assertTrue(failure.getMessage().contains(words), failure.getMessage());
        assertEquals(0, failure.getStackTrace().length);
    }
}
