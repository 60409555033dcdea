package workbook.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.contract.BadInput;
import workbook.contract.Literal;

class ExampleTableTest {
    private static final List<String> ROWS = List.of("[\"a b\",\"c\"] 2 -> 1000", "[] -1 -> 0");

    interface Puzzle {
        long solution(String[] words, int k);
    }

    static Stream<Named<String>> forms() {
        return Stream.of(
                Named.of("a README with another table first", """
      <table><tr><th>step</th><th>word</th><th>count</th></tr><tr><td>1</td><td>a</td><td>2</td></tr></table>
      <table class="table"><thead><tr><th>words</th><th>k</th><th>result</th></tr></thead><tbody>
      <tr><td><code>[&quot;a b&quot;, "c"]</code></td><td>2</td><td>1,000</td></tr>
      <tr><td>[]</td><td>-1</td><td>0</td></tr></tbody></table>
      """),
                Named.of("numbered rows, and Korean headings", """
      <table><tr><th>예제</th><th>단어</th><th>수</th><th>결과</th></tr>
      <tr><td>1</td><td>["a b", "c"]</td><td>2</td><td>1000</td></tr>
      <tr><td>2</td><td>[]</td><td>-1</td><td>0</td></tr></table>
      """),
                Named.of("Markdown, with the columns in another order", """
      | k | words | return |
      |---|---|---|
      | 2 | `["a b", "c"]` | 1000 |
      | -1 | [] | 0 |
      """),
                Named.of(
                        "pasted, with the text around it",
                        "Examples\nwords\tk\tresult\n[\"a b\", \"c\"]\t2\t1000\n[]\t-1\t0\nWhy it is so\n"),
                Named.of(
                        "saved by a spreadsheet",
                        "words\tk\tresult\n\"[\"\"a b\"\", \"\"c\"\"]\"\t2\t\"1,000\"\n[]\t-1\t0\n"),
                Named.of("pasted without headings", "[\"a b\", \"c\"]\t2\t1000\n\n[]\t-1\t0"),
                Named.of(
                        "pasted with spaces, and a cell on two lines",
                        "words  k  result\n[\"a b\",\n \"c\"]  2  1000\n[]  -1  0\n"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameExamples(String text) {
        assertEquals(
                ROWS,
                read(text).stream()
                        .map(row -> Literal.of(row.input()[0]) + " " + row.input()[1] + " -> " + row.answer())
                        .toList());
    }

    @Test
    void aWrongCellIsNamedWithItsExample() {
        String message = assertThrows(BadInput.class, () -> read("words\tk\tresult\n[]\t1\t0\n[]\t1.5\t0\n"))
                .getMessage();
        assertTrue(message.startsWith("table.txt, example 2: ") && message.contains("Correct the table"), message);
    }

    @Test
    void aTextWithoutATableIsToldWhichHeadingsItNeeds() {
        String message = assertThrows(BadInput.class, () -> read("# A puzzle\n\nOnly words here.\n"))
                .getMessage();
        assertTrue(message.contains("\"words  k  result\""), message);
    }

    @Test
    void tooManyExamplesAreRefused() {
        String message = assertThrows(BadInput.class, () -> read("[]\t1\t0\n".repeat(1_001)))
                .getMessage();
        assertTrue(message.contains("over 1,000 examples"), message);
    }

    private static List<ExampleTable.Row> read(String text) {
        return new ExampleTable(Path.of("table.txt"), text, Puzzle.class.getMethods()[0]).rows();
    }
}
