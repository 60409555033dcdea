package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.catalog.statement.LimitsReader;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.text.Language;

class LimitNotationTest {
    interface Puzzle {
        int solution(String s, int[] a, int[][] edges, String[] names);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s consists of lowercase English letters, digits, spaces, ':'",
                "s consists of English letters, symbols",
                "names[i] consists of uppercase English letters",
                "s is one of \"숫자\", \"a: 트리\"",
                "edges[i][0] is in a",
                "a[i] is in column 1 of edges",
                "a has no duplicates",
                "column 0 of edges has no duplicates",
                "a is sorted",
                "a is sorted in descending order",
                "s has 'S', 'G' exactly once",
                "a has 1 at least once",
                "edges is symmetric",
                "s matches (숫자|공백), [a-z]+: 트리",
                "edges is a graph",
                "edges is a directed graph without cycles",
                "edges is a connected graph",
                "edges is a tree"
            })
    void aLimitInKoreanIsReadAsItsEnglishForm(String english) {
        List<Limit> limits = LimitsReader.readLine(english, Part.of(Puzzle.class.getMethods()[0]));
        String korean = Language.KOREAN.during(limits.get(0)::toString);
        assertNotEquals(english, korean);
        assertEquals(limits.get(0).toString(), LimitNotation.inEnglish(korean));
    }
}
