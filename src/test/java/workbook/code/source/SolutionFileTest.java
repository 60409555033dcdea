package workbook.code.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.cli.Workbook;

class SolutionFileTest {
    private static final String METHOD = "int solution(int m, int n, String[] board) { return m * n; }";

    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "package 카카오.블록; public class 프렌즈 { public METHOD }",
                "public class Main { private static METHOD public static void main(String[] args) {} }",
                "class Outer { static class Solution { METHOD } }",
                "class Outer { class Solution { METHOD } } class Helper {}",
                "class Base { METHOD } class Solution extends Base {}",
                "\ufeffclass\u00a0Solution {\r\nMETHOD\r\n}"
            })
    void theShapeOfTheFileMakesNoDifference(String shape) {
        assertEquals("4\n", solve(shape.replace("METHOD", METHOD)).exits(0).out());
    }

    @Test
    void aCompileErrorShowsItsLineAndACaret() {
        Workbook.Result result = test("final class Solution {\r\n\tint 합 = 1 + missing;\r\n}");
        result.says("[1] my file.java:2: cannot find symbol", "variable missing")
                .draws("""
                  2 | int 합 = 1 + missing;
                    |              ^
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import java.util.*;\nMETHOD",
                "import java.util.*;\nint[] seen; METHOD",
                "class Solution {}\nMETHOD",
                "package blocks; final class Solution { int size; }\nMETHOD",
                "package blocks; class Solution { void pop() {} }\nMETHOD\n}"
            })
    void codeOutsideTheClassIsShownAtItsOwnLineOnEveryJdk(String shape) {
        String said = test(shape.replace("METHOD", METHOD)).out();
        assertEquals("  2 | int", said.lines().skip(2).findFirst().orElseThrow().substring(0, 9), said);
    }

    @Test
    void aFileThatDoesNotCompileFailsEveryScenario() {
        Path file = write(dir.resolve("A.java"), "class {");
        Workbook.Result result = Workbook.kata(
                "test", "blocks", "features/blocks/07-official-examples.feature", "--json", "--solution", file);
        assertEquals(
                "{\"kata\":\"blocks\",\"verdict\":\"compile-error\",\"passed\":0,\"failed\":2,\"skipped\":0,\"testsPassed\":0,\"testsFailed\":0}\n",
                result.exits(1).out());
    }

    @Test
    void aRunThatOnlySkipsIsNoPass() {
        Workbook.Result result = Workbook.kata(
                "test",
                "blocks",
                "features/blocks/01-finding.feature",
                "--json",
                "--solution",
                file("class A { " + METHOD + " }"));
        assertEquals("skipped", result.exits(0).json().get("verdict").asString());
    }

    @Test
    void aMethodThatNearlyFitsIsShownBesideTheNeededOne() {
        test("class Solution { int solution(String[] rows) { return 0; } }")
                .says("Needed: int solution(int m, int n, String[] board)", "Found:  int solution(String[] rows)");
    }

    @Test
    void twoCandidatesAreNotGuessedBetween() {
        test("class A { " + METHOD + " } class B { " + METHOD + " }").says("several classes", "A, B");
    }

    @Test
    void aClassThatCannotBeCreatedSaysWhy() {
        solve("class A { A(int size) {} " + METHOD + " }").exits(1).warns("constructor without parameters");
    }

    @Test
    void aFailingStaticFieldShowsItsOwnException() {
        solve("class A {\n static int bad = (new int[0])[0];\n" + METHOD + " }")
                .exits(1)
                .warns("ArrayIndexOutOfBoundsException", ".java:2");
    }

    private Workbook.Result solve(String source) {
        return Workbook.typing("2 2 AA AA", "solve", "blocks", "--solution", file(source));
    }

    private Workbook.Result test(String source) {
        return Workbook.kata("test", "blocks", "--solution", file(source)).exits(1);
    }

    private Path file(String source) {
        return write(dir.resolve("[1] my file.java"), source);
    }
}
