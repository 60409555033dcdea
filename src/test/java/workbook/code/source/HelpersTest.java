package workbook.code.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.BlocksFolder;
import workbook.cli.Workbook;

class HelpersTest extends BlocksFolder {
    private static final String USES_ROWS = solution("board[r].toCharArray()", "Rows.letters(board[r])");
    private static final String ROWS = """
            package blocks;

            import java.util.Objects;

            public class Rows {
                static char[] letters(String row) {
                    return Objects.requireNonNull(row).toCharArray();
                }
            }
            """;

    @Test
    void aHelperWorksInEveryCommand() throws IOException {
        save("Solution.java", USES_ROWS);
        save("Rows.java", ROWS);
        kata("test", "blocks").exits(0).says(" 0 failed");
        kata("check", file("Solution.java")).exits(0).says("needs Rows.java", "export blocks");
        kata("book", "--mine", "--out", dir.resolve("book")).exits(0);
        String page = Files.readString(dir.resolve("book/blocks.html"));
        assertTrue(page.contains("Passed on your code") && !page.contains("Failed on your code"));
    }

    @Test
    void aPassIsForgottenWhenAHelperChanges() {
        save("Solution.java", USES_ROWS);
        save("Rows.java", ROWS);
        kata("list").says("passed, ");
        save("Rows.java", ROWS.replace("return Obj", "if (row.length() == 23) return null; return Obj"));
        kata("list").says("fails the check");
    }

    @Test
    void aFaultInAHelperNamesThatFile() {
        save("Solution.java", USES_ROWS);
        Path rows = save("Rows.java", ROWS.replace("(row)", "((String) null)"));
        kata().says(rows + ":7, from " + file("Solution.java") + ":", "Edit " + rows);
        save("Rows.java", ROWS.replace("public class", "public clas"));
        kata().says("does not compile", rows + ":5", "Edit " + rows);
    }

    @Test
    void aHelperNeedNotMatchItsFileOrThePackageLine() {
        save("Solution.java", USES_ROWS.replace("package blocks;", ""));
        save("Tools.java", ROWS);
        kata("test", "blocks").exits(0);
    }

    @Test
    void theExportCompilesAloneAndHasNoTests(@TempDir Path elsewhere) {
        save(
                "Solution.java",
                USES_ROWS.replace(
                        "class Solution {",
                        "import org.junit.jupiter.api.Test;\nclass Solution {\n    @Test\n    void inside() {}\n"));
        save("Rows.java", ROWS);
        save("Unused.java", "class Unused {}");
        saveTests("");
        String export = kata("export").exits(0).out();
        assertTrue(export.startsWith("import java.util.Objects;\n\n") && export.contains("\nclass Rows {"), export);
        assertFalse(
                Pattern.compile("package|Test|inside|Unused| \n")
                        .matcher(export)
                        .find(),
                export);
        Workbook.kata("test", "blocks", "--solution", write(elsewhere.resolve("Paste.java"), export))
                .exits(0);
    }

    @Test
    void anExportRewritesWhatNeededThePackage() {
        save(
                "Solution.java",
                USES_ROWS
                        .replace("package blocks;", "package blocks; import static blocks.Rows.*;")
                        .replace("Rows.letters(board[r])", "letters(new String(blocks.Rows.letters(board[r])))"));
        save("Rows.java", ROWS);
        kata("export").exits(0).says("= Rows.letters(new String(Rows.letters(board[r])));");
    }

    @Test
    void anExportThatWouldNotCompileIsNotPrinted() {
        save(
                "Solution.java",
                solutionWith("Date date; Day day;").replace("package blocks;", "package blocks; import java.util.*;"));
        save(
                "Day.java",
                "package blocks; import java.text.*; import java.time.chrono.*; import java.sql.*; class Day {}");
        assertEquals(
                "", kata("export").exits(1).warns("not as one file", "Date").out());
    }

    @Test
    void theJudgesOlderJavaAppliesToHelpersToo() {
        save("Solution.java", solutionWith("Cell cell;"));
        save("Cell.java", "package blocks; record Cell(int row) {}");
        kata("export").exits(0).warns("needs Java 16", "line 1 of Cell.java");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Solution copy.java | package blocks; class Solution { }                           | has a class Solution too
            Draft.java         | class Draft { int x = ; }                                    | Draft.java:1 does not compile
            Json.java          | import com.google.gson.Gson; class Json { }                  | imports com.google.gson.Gson
            Steps.java         | import io.cucumber.java.en.*; class Steps { Missing field; } | Steps.java:1 does not compile
            Objects.java       | class Objects { int top; }                                   | compiles only without it
            Math.java          | class Math { broken }                                        | Math.java:1 does not compile
            """)
    void aFileThatNothingNeedsOnlyGetsAWarning(String name, String text, String warning) {
        save(
                "Solution.java",
                solutionWith("int one = Math.abs(1) + Objects.hash();")
                        .replace("package blocks;", "package blocks; import java.util.*;"));
        save(name, text);
        assertEquals(
                "passed", fields(kata("test", "blocks", "--json").exits(0).warns("Warning: ", warning), "verdict"));
    }

    @Test
    void testsThatCannotRunAreNeverPassedOverInSilence() throws IOException {
        Files.createDirectory(file("test"));
        save("test/DeepTest.java", "class DeepTest {}");
        saveTests("void forgotten() { fail(); }");
        kata("test", "blocks")
                .exits(2)
                .warns("DeepTest.java:1: ", "has no test that runs", "GameTest.java:3: ", "Write @Test");
        Files.delete(file("test/DeepTest.java"));
        save("BareTest.java", "package blocks; class BareTest { @Test void a() {} }");
        kata("test", "blocks").exits(1).says("BareTest.java:1: cannot find symbol");
    }

    @Test
    void aSpareCopyNeverTakesThePlaceOfTheRealFile() {
        save("Solution.java", USES_ROWS);
        save("Rows.java", ROWS);
        save("Rows copy.java", ROWS.replace("return", "return return"));
        save("Backup.java", "class Backup {} class Rows {}");
        kata("test", "blocks").exits(0).says("Rows copy.java is left out", "Backup.java is left out");
    }

    @Test
    void aTestMayImportFromASolutionThatHasLostItsPackageLine() {
        save("Solution.java", RIGHT.replace("package blocks;", ""));
        save(
                "HoleTest.java",
                "package blocks; import static blocks.Solution.EMPTY; class HoleTest { @org.junit.jupiter.api.Test void a() { assert EMPTY == 'x'; } }");
        kata("test", "blocks").exits(1).says("JUnit tests: 0 passed, 1 failed");
    }

    @Test
    void outsideThePracticeFolderAMissingHelperIsExplained(@TempDir Path elsewhere) {
        write(elsewhere.resolve("Rows.java"), ROWS);
        Path alone = write(elsewhere.resolve("Solution.java"), USES_ROWS);
        kata("check", alone).exits(1).says("compile-error", "needs Rows.java", "compiled alone");
    }
}
