package workbook.check;

import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.cli.Workbook;

/** Faults that public solutions have, each planted in a file that offers only {@code solution}. */
class RealFaultsTest {

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(
                        "pillars",
                        "A pillar is built on either end of a beam",
                        "has(beams, x - 1, y) || has(beams, x, y)",
                        "has(beams, x - 1, y)"),
                arguments(
                        "pillars",
                        "A beam is built with a pillar under either end",
                        "has(pillars, x, y - 1) || has(pillars, x + 1, y - 1)",
                        "has(pillars, x + 1, y - 1)"),
                arguments(
                        "pillars",
                        "A pillar and a beam may start at the same joint",
                        "if (beams[x][y]) {",
                        "else if (beams[x][y]) {"),
                arguments(
                        "pillars",
                        "Parts are built along the left edge",
                        "boolean onFloor = y == 0;",
                        "boolean onFloor = y == 0 || x == 0;"),
                arguments("pillars", "Removing works at the edges too", "x < parts.length && ", ""),
                arguments(
                        "pillars",
                        "At one joint, the answer has the pillar before the beam",
                        "parts.add(new int[] {x, y, BEAM})",
                        "parts.add(parts.size() - (pillars[x][y] ? 1 : 0), new int[] {x, y, BEAM})"),
                arguments("pillars", "A pillar stays if the pillar above", "nearY <= y + 1", "nearY <= y"),
                arguments(
                        "pillars",
                        "A beam stays if a pillar on it",
                        "if (has(pillars, nearX, nearY) &&",
                        "if ((nearX != x || nearY != y) && has(pillars, nearX, nearY) &&"),
                arguments(
                        "pillars",
                        "A removal must not leave a beam on the top edge floating",
                        "nearY <= y + 1",
                        "nearY <= Math.min(y + 1, pillars.length - 2)"),
                arguments("buildings", "A building stands at a durability of 1", "building >= 1", "building >= 0"),
                arguments(
                        "buildings",
                        "A place is a row and then a column",
                        "board[r][c] + changes[r][c]",
                        "board[r][c] + changes[c][r]"),
                arguments("blocks", "Rounds go on until nothing pops", "popped == 0", "popped == 0 || total == 16"),
                arguments("blocks", "Every letter from A to Z", "EMPTY = '.'", "EMPTY = 'X'"),
                arguments("blocks", "The board may be taller than it is wide", "r < m; r++", "r < n; r++"),
                arguments("blocks", "Fallen blocks that form a square", "r >= 0; r--", "r > 0; r--"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("faults")
    void theFirstRedRuleIsTheOneThatTheFaultBreaks(
            String kata, String rule, String right, String wrong, @TempDir Path dir) {
        String source = Workbook.onlySolution(Workbook.named(kata), Workbook.reference(kata, right, wrong));
        Workbook.kata("test", kata, "--solution", Workbook.write(dir.resolve("Solution.java"), source))
                .exits(1)
                .says("Rule: " + rule)
                .fitsOneScreen();
    }
}
