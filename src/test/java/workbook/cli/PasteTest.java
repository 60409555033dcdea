package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code kata solve} reads an input as it was copied, from the judge, from our own screen or from code. */
class PasteTest {
    private static final String ROWS = "\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4\t5\t[ROWS]\t14",
                "m\tn\tboard\tanswer\n4\t5\t[ROWS]\t14",
                "테스트 1\n입력값 〉\t4, 5, [ROWS]\n기댓값 〉\t14\n실행 결과 〉\t실행한 결괏값 0이 기댓값 14과 다릅니다.",
                "  m       4\n  n       5\n  board   [ROWS]\n  Return  14\n"
            })
    void anExpectedValueThatComesAlongIsComparedOnStandardError(String paste) {
        Workbook.Result same = solve(paste);
        assertEquals("14\n", same.out());
        assertTrue(same.err().contains("matches the expected answer"), same.err());
        Workbook.Result other = solve(paste.replace("14", "15"));
        assertEquals("14\n", other.out());
        assertTrue(other.err().contains("15"), other.err());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print(solution(4, 5, [ROWS]))",
                "s.solution(4, 5, new String[]{ROWS});",
                "int m = 4; int n = 5;\nString board[] = {ROWS};",
                "'4, 5, [CCBDE, AAADE, AAABF, CCBBF]' \r\n"
            })
    void codeAndQuotesAroundTheArgumentsArePassedOver(String paste) {
        assertEquals("14\n", solve(paste).out());
    }

    @Test
    void eachRowMayBeANewArray() {
        Workbook.typing("5, new int[][]{new int[]{0, 0, 0, 1}, new int[]{0, 1, 1, 1}}", "solve", "pillars")
                .exits(0)
                .draws("[[0,0,0],[0,1,1]]");
    }

    private static Workbook.Result solve(String paste) {
        return Workbook.typing(paste.replace("ROWS", ROWS), "solve", "blocks").exits(0);
    }
}
