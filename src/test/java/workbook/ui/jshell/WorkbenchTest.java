package workbook.ui.jshell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.DocExamples;
import workbook.cli.Workbook;
import workbook.kata.Kata;

/** The real JShell, since reading what was typed depends on how it wraps each snippet. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkbenchTest {
    @TempDir
    Path dir;

    @Test
    void aMethodIsTypedTestedAndKept() throws Exception {
        shell("""
                test("letFall")
                int letFall(char[][] cells) { return 0; }
                test("letFall")
                keep("letFall")
                long solution(int m, int n, char[][] board) { return 0; }
                keep("solution")
                /drop solution
                void letFall(char[][] cells) {}
                test("letFall")
                walkThrough("blocks", 3)
                next(); next(); next(); next(); next()
                var cells = "a namesake that the method does not use"
                char HOLE = '.'
                int room = 9
                var drops = new ArrayList<Integer>(room)
                void drop(char[][] cells, int r, int c) {
                if (cells[r][c] == HOLE) {
                cells[r][c] = cells[r - 1][c]; cells[r - 1][c] = HOLE;
                }
                drops.add(r);
                }
                void letFall(char[][] cells) {
                for (char[] pass : cells)
                for (int r = 1; r < cells.length; r++)
                for (int c = 0; c < pass.length; c++) drop(cells, r, c);
                }
                test()
                keep("letFall")
                var b = board("KL", ".M")
                call("drop", b, 1, 0); b
                fields()
                char HOLE = EMPTY
                keep("letFall")
                int popMarked(char[][] cells, boolean[][] marked) { return rows(cells).length; }
                keep("popMarked")
                """)
                .says("You have not typed letFall yet", "The scenarios need other types")
                .says("Needed: void letFall(char[][] cells)", "Needed: int solution(int m, int n, String[] board)")
                .says("Scenario: Blocks over a hole fall into it", "0/3 rules; 3 passed, 7 failed")
                .says("The letFall that you typed has replaced the reference's")
                .says("3/3 rules; 10 passed, 0 failed", "Kept letFall, drop, HOLE, room, drops")
                .says("0 | . L 1 | K M", "drops = [1]", "another version of HOLE.", "Nothing is changed");

        Path file = dir.resolve("blocks/Solution.java");
        String kept = Files.readString(file);
        assertTrue(kept.contains("""
                    /** Moves every block straight down, as far as it can go. */
                    void letFall(char[][] cells) {
                        for (char[] pass : cells)
                            for (int r = 1; r < cells.length; r++)
                                for (int c = 0; c < pass.length; c++) drop(cells, r, c);
                    }
                """), kept);
        Workbook.kata("test", "blocks", "features/blocks/03-falling.feature", "--dir", dir)
                .exits(0);
        Workbook.kata("undo", "blocks", "--dir", dir).exits(0);
        Workbook.kata("undo", "blocks", "--dir", dir).exits(0);
        assertEquals(Files.readString(Path.of("katas/blocks/Solution.java")), Files.readString(file));
    }

    /** Each kata's last lesson gives a wrong method and then tests it, and that test must be red. The README's example shares this shell. */
    @Test
    void everyKataEndsWithALessonInWhichTheLearnerWrites() throws Exception {
        String example = Files.readString(Path.of("docs/jshell.md")).replaceFirst("(?s).*```jshell\n(.*?)```.*", "$1");
        StringBuilder typed = new StringBuilder(example.replaceAll("(?m)^(?!jshell> ).*\n|jshell> ", ""));
        for (Kata kata : Workbook.katas()) {
            List<Lesson> lessons = Lesson.of(kata);
            List<Lesson.Step> steps = lessons.get(lessons.size() - 1).steps();
            typed.append("/open " + Path.of("katas", kata.id(), "start.jsh") + "\n");
            steps.subList(0, 2).forEach(step -> typed.append(step.line()).append('\n'));
        }
        String screen = shell(typed.toString()).out();
        DocExamples.requireOnScreen(example.replaceAll("jshell> .*", "..."), screen);
        assertEquals(
                Workbook.katas().stream().map(Kata::id).toList(),
                Pattern.compile("(?m)^(\\w+) \\[.* rules; \\d+ passed, [1-9]")
                        .matcher(screen)
                        .results()
                        .map(line -> line.group(1))
                        .toList(),
                screen);
    }

    private Workbook.Result shell(String typed) throws Exception {
        return Workbook.inJshell("blocks", dir, typed);
    }
}
