package workbook.code.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.catalog.AnyPuzzle;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.code.source.TypedTrees;

class SmallEditsTest {
    @AutoClose
    private static final Workshop WORKSHOP = Workshop.withChild(SpareJvms.WITH_FULL_TIME, () -> false);

    private static final AnyPuzzle PUZZLE =
            new AnyPuzzle(new Declaration("Solution", "solution", List.of("int", "int"), List.of("m", "n"), "int"));

    @TempDir
    Path dir;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            an operator   :: return m < n ? 1 : 0;                      :: return m <= n ? 1 : 0;
            a constant    :: return m * 5;                              :: return m * 6;
            one too few   :: return m * n;                              :: return m * (n + 1);
            one too many  :: return m + 1;                              :: return m;
            a variable    :: return m + m;                              :: return m + n;
            two indexes   :: return new int[9][9][m][n].length;         :: return new int[9][9][n][m].length;
            a cell        :: int[][] a = {}; return a[m][n];            :: int[][] a = {}; return a[n][m];
            a side        :: int[][] a = {}; return a.length;           :: int[][] a = {}; return a[0].length;
            a negation    :: boolean b = m > n; return b ? 1 : 7;       :: boolean b = m > n; return !b ? 1 : 7;
            an assignment :: m = n; return m;                           :: m += n; return m;
            a cast        :: long a = (int) (1L * m * n); return 0;     :: long a = (1L * m * n); return 0;
            a product     :: long a = m * n; return 0;                  :: long a = (long) m * n; return 0;
            parentheses   :: return m - 1 * n;                          :: return (m - 1) * n;
            a break       :: while (m > -9) if (m > n) { m--; } return m; :: while (m > -9) if (m > n) { m--; break; } return m;
            a short       :: short s = (short) m; return s;           :: int s = (int) m; return s;
            a step        :: for (int i = 0; i < m; i++) n--; return n; :: for (int i = 0; i < m; i += n) n--; return n;
            a remainder   :: return m / 60;                             :: return m / 60 % 60;
            a letter case :: String s = "A"; return s.length();         :: String s = "A"; return s.toLowerCase().length();
            a format      :: return String.format("%d:%d", m, n).length(); :: return String.format("%02d:%02d", m, n).length();
            an end        :: return new java.util.TreeMap<Integer, Integer>().firstKey(); :: return new java.util.TreeMap<Integer, Integer>().lastKey();
            a run of three :: int a, b, c; a = 0; b = 1; c = 2; a = m; b = n; c = 3; a = 4; return a; :: int a, b, c; a = 0; b = 1; c = 2; a += m; b += n; c += 3; a = 4; return a;
            max and min   :: return Math.max(m, n);                     :: return Math.min(m, n);
            a keyword     :: if (m > n) m -= n; return m;               :: while (m > n) m -= n; return m;
            two texts     :: String a = "" + m; return a == "1" ? 1 : 0; :: String a = "" + m; return a.equals("1") ? 1 : 0;
            a wider type  :: int[] a = new int[m]; int s = a[0], b = s; int i = 0; return b > a[i] ? i : 0; :: long[] a = new long[m]; long s = a[0], b = s; int i = 0; return b > a[i] ? i : 0;
            a marker      :: char[] a = {'X'}; a[0] = 'X'; return a[0] == 'X' ? 1 : 0; :: char[] a = {'#'}; a[0] = '#'; return a[0] == '#' ? 1 : 0;
            every size    :: int[][] a = new int[m][n + 1], b = new int[m][n]; return 0; :: int[][] a = new int[m + 1][n + 2], b = new int[m + 1][n + 1]; return 0;
            two of three  :: return m < n && n < 9 && 1 < n && 2 < n && 3 < n ? 1 : 0; :: return m <= n && n < 9 && 1 < n && 2 <= n && 3 < n ? 1 : 0;
            m for n       :: int s = 0; for (int i = 0; i < m; i++) s += m / n; return s; :: int s = 0; for (int i = 0; i < n; i++) s += n / m; return s;
            """)
    void eachKindOfFaultHasItsEdit(String kind, String faulty, String right) {
        TypedTrees code = submit(faulty).trees();
        assertTrue(
                SmallEdits.of(code).stream()
                        .anyMatch(edit ->
                                edit.appliedTo(code.sources()).get(0).text().equals(source(right))),
                kind);
    }

    @Test
    void whatOnlyPrintsIsNotEdited() {
        assertTrue(SmallEdits.of(submit("System.out.println(m + 1);\nreturn 0;").trees()).stream()
                .noneMatch(edit -> edit.first().line() == 2));
    }

    @Test
    void anEditThatLoopsExitsOrDoesNotCompileSpoilsNoOther() {
        Submission file = submit("""
                int s = 0;
                if (m < -9) System.exit(0);
                for (int i = 0; i < m; i++) s += n;
                final int fixed = s;
                return ((java.util.function.IntSupplier) () -> fixed).getAsInt();""");
        TypedTrees code = file.trees();
        List<EditTrials.Result> results = new ArrayList<>();
        try (EditTrials trials = new EditTrials(file, code.sources(), SmallEdits.of(code))) {
            while (trials.hasNext()) {
                results.addAll(trials.next(List.of(product(3, 4), product(0, 5)), true));
            }
        }
        Map<String, EditTrials.Result> byText = results.stream()
                .collect(Collectors.toMap(
                        result -> result.edit().appliedTo(code.sources()).get(0).text(), result -> result));
        String text = code.sources().get(0).text();
        assertEquals(List.of(0, 1), byText.get(text.replace("i < m", "i <= m")).failed());
        assertEquals(List.of(0), byText.get(text.replace("s += n", "s -= n")).failed());
        assertEquals(List.of(), byText.get(text.replace("i < m", "i != m")).failed());
        assertEquals(false, byText.get(text.replace("i++", "i--")).ended());
        assertEquals(null, byText.get(text.replace("m < -9", "m > -9")));
        assertEquals(null, byText.get(text.replace("-> fixed", "-> s")));
    }

    private static Expectation product(int m, int n) {
        return Expectation.of(PUZZLE.solution(), new Object[] {m, n}, m * n);
    }

    private Submission submit(String body) {
        return WORKSHOP.submit(Workbook.write(dir.resolve("Solution.java"), source(body)), PUZZLE.solution());
    }

    private static String source(String body) {
        return "package 풀이; class Solution { int solution(int m, int n) {\n" + body + "\n} }";
    }
}
