package workbook.text.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.text.BadInput;
import workbook.text.Literal;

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
                Named.of("CSV", "words,k,result\n\"[\"\"a b\"\", \"\"c\"\"]\",2,\"1,000\"\n[],-1,0\n,,\n"),
                Named.of(
                        "CSV with a title, numbers, and a cell on two lines",
                        "sep=;\nMy cases;;;\n;Words;K;Expected\n1;\"[\"\"a b\"\",\n\"\"c\"\"]\";2;1000\n2;[];-1;0"),
                Named.of(
                        "CSV with a note of two lines",
                        "words,k,result,note\n\"[\"\"a b\"\", \"\"c\"\"]\",2.0,1000,\"One,\nor 2\"\n[],-1,0,"),
                Named.of("CSV typed by hand", "words, k, result\n[\"a b\", \"c\"], 2, 1000\n[], -1, 0"),
                Named.of(
                        "names inside longer headings",
                        "결과\t횟수(k)\t단어(words)\t비고\n1000\t2\t[\"a b\", \"c\"]\t둘\n0\t-1\t[]"),
                Named.of("lined up with tabs", "words\t\t\tk\tresult\n[\"a b\", \"c\"]\t2\t1000\n[]\t\t\t-1\t0"),
                Named.of(
                        "Markdown with an empty line inside",
                        "| words | k | result |\n|-|-|-|\n| \\[\"a b\", \"c\"\\] | 2 | **1000** |\n\n| [] | -1 | 0 |"),
                Named.of(
                        "Markdown without its line of dashes",
                        "| words | k | result |\n| [\"a b\", \"c\"] | 2 | 1000 |\n| [] | -1 | 0 |"),
                Named.of(
                        "two tables of different kinds",
                        "words | k | result\n-|-|-\n[\"a b\", \"c\"] | 2 | 1000\n\nreturn\tk\twords\n0\t-1\t[]"),
                Named.of(
                        "pasted with the judge's explanations",
                        "words\tk\tresult\n[\"a b\", \"c\"]\t2\t1000\n[]\t-1\t0\n입출력 예 설명\n단계\tk\t결과\n[]\t1\t7"),
                Named.of(
                        "own examples after the explanations",
                        "|words|k|result|\n|-|-|-|\n|[\"a b\", \"c\"]|2|1000|\n\n## 입출력 예 설명\n\n|words|k|result|\n|-|-|-|\n|[]|-1|0|"),
                Named.of(
                        "numbered under a hash",
                        "# | k | words | result\n--|--|--|--\n1 | 2 | [\"a b\", \"c\"] | 1000\n2 | -1 | [] | 0"),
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "words\tk\tresult\n[]\t1\t0\n[]\t1.5\t0",
                "words\tk\tresult\n[]\t1\t0\n[]\t1\t0\t9",
                "words,k,result\n[],1,0\n[],,0",
                "words k result\n[] 1 0\n[] 1\n0 [] 1 0",
                "|words|k|result|\n|-|-|-|\n|[]|1|0|9|",
                "|words|k|result|\n|-|-|-|\n|[]|1|",
                "Cases\n\nwords,k,n,result\n[],1,2,0",
                "<table><tr><th>words<th>k<th>result\n<tr><td>[]<td>1<td>0\n<tr><td>[]<td>1</table>"
            })
    void aRowThatCannotBeReadIsRefusedWithItsLine(String text) {
        String message = assertThrows(BadInput.class, () -> read(text)).getMessage();
        assertTrue(message.startsWith("table.txt:3: "), message);
    }

    interface Echo {
        String solution(String s);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s,result\nx,x\n-,+",
                "s,result\nx,x\nword,output",
                "s\tresult\nx\tx\n==\t=",
                "x\tx\nabc\tabd",
                "s,result,설명\nx,x,\ny,z,입출력 예 설명"
            })
    void aRowOfWordsOrSignsIsARow(String text) {
        assertEquals(
                2,
                new ExampleTable(Path.of("table.txt"), text, Echo.class.getMethods()[0])
                        .rows(Assertions::fail)
                        .size());
    }

    @Test
    void whatIsLeftOutIsNamed() {
        List<String> notes = new ArrayList<>();
        String text = "words\tk\tresult\n[]\t1\t0\nThe steps are these.\nstep\tcount\n1\t2";
        assertEquals(
                1,
                new ExampleTable(Path.of("table.txt"), text, Puzzle.class.getMethods()[0])
                        .rows(notes::add)
                        .size());
        assertEquals(
                List.of(
                        "In table.txt, a table with other headings is left out, at line 4.",
                        "In table.txt, some text is not read as an example, at line 3."),
                notes);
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
        return new ExampleTable(Path.of("table.txt"), text, Puzzle.class.getMethods()[0]).rows(note -> {});
    }
}
