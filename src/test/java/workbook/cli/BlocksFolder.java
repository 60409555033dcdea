package workbook.cli;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A practice folder in which blocks is solved, for tests that add files of the learner's own. */
public abstract class BlocksFolder {
    public static final String RIGHT = solution();
    /** Moves a block down by only one cell. */
    public static final String SHORT_FALL = solution("void letFall(char[][] cells) {", """
            void letFall(char[][] cells) {
                for (int r = cells.length - 1; r > 0; r--)
                    for (int c = 0; c < cells[0].length; c++)
                        if (cells[r][c] == EMPTY) { cells[r][c] = cells[r - 1][c]; cells[r - 1][c] = EMPTY; }
                if (cells.length > 0) return;""");

    @TempDir
    public Path dir;

    @BeforeEach
    public void solve() {
        kata("start", "blocks").exits(0);
        save("Solution.java", RIGHT);
    }

    public static String solution(String... replacements) {
        return Workbook.reference("blocks", replacements).replace("workbook.katas.blocks", "blocks");
    }

    /** The right solution, with more members. */
    public static String solutionWith(String members) {
        return solution("class Solution {", "class Solution { " + members);
    }

    public Path file(String name) {
        return dir.resolve("blocks").resolve(name);
    }

    public Path save(String name, String text) {
        return Workbook.write(file(name), text);
    }

    /** The members start on line 3. */
    public Path saveTests(String members) {
        return save("GameTest.java", """
                package blocks; import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;
                import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; class GameTest {
                """ + members + """
                static int play(String... rows) { return new Solution().solution(rows.length, rows[0].length(), rows); }
                }""");
    }

    public Workbook.Result kata(Object... args) {
        return Workbook.kata(
                Stream.concat(Stream.of(args), Stream.of("--dir", dir)).toArray());
    }

    /** The chosen fields of a JSON line, with spaces between them. */
    public static String fields(Workbook.Result result, String... names) {
        return Stream.of(names)
                .map(name -> result.json().get(name).toString().replace("\"", ""))
                .collect(Collectors.joining(" "));
    }
}
