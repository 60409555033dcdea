package workbook.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.cli.CacheFolder;
import workbook.cli.Workbook;

/** A table of examples is read whole, or refused with its line. */
class TablesTest {
    private static final Path TABLES = CacheFolder.CASES.resolve("tables");

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Mine.java   | result-first.txt    | 0 | passes the 1 example
        Mine.java   | spaced-headings.txt | 0 | passes the 1 example
        Mine.java   | commas.csv          | 0 | passes the 1 example
        Mine.java   | semicolons.csv      | 0 | passes the 1 example
        Mine.java   | no-outer-pipes.md   | 0 | passes the 1 example
        Mine.java   | extra-columns.md    | 0 | passes the 1 example
        Mine.java   | note-line.txt       | 1 | Expected 99, but yours is 2
        Mine.java   | second-table.md     | 1 | Expected 99, but yours is 2
        Length.java | unquoted-word.txt   | 2 | unquoted-word.txt:3: This line has text without quotes
        Mine.java   | empty-cell.txt      | 2 | empty-cell.txt:2: The cell for secondNumber is empty
        """)
    void eachTableGivesItsVerdict(String solution, String table, int status, String words) {
        Workbook.kata("check", TABLES.resolve(solution), "--examples", TABLES.resolve(table))
                .ends(status, words);
    }

    @Test
    void aSpreadsheetsCsvKeepsTheSpacesOfAText() throws IOException {
        Path table =
                Files.write(dir.resolve("표.csv"), "단어,결과\r\n\" a \",3\r\n\"\",0\r\n\"a, b\",4\r\n".getBytes("MS949"));
        Workbook.kata("check", TABLES.resolve("Length.java"), "--examples", table)
                .exits(0)
                .says("passes the 3 examples");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "why"})
    void aFileThatIsNoKataGetsTheExamplesBesideIt(String command) {
        Workbook.kata(command, TABLES.resolve("beside/Mine.java"))
                .exits(1)
                .says("Mine.java: wrong", "Expected 99, but yours is 2");
    }

    @Test
    void theReadmeDecidesWhereAnotherPuzzleHasTheTypesOfAKata() throws IOException {
        Path file = Files.writeString(
                dir.resolve("Solution.java"),
                "class Solution { int solution(int n, String[] words) { return n * words.length; } }");
        Files.writeString(dir.resolve("README.md"), "| n | words | result |\n|-|-|-|\n| 2 | [\"a\"] | 2 |");
        Workbook.kata("check", file).exits(0).says("passes the 1 example");
        Files.writeString(dir.resolve("README.md"), "| n | words | result |\n|-|-|-|\n| 5 | [\"a\"] | 5 |");
        Workbook.kata("check", file).exits(1).says("wrong (cache");
    }
}
