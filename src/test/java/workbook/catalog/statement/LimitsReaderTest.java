package workbook.catalog.statement;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;

class LimitsReaderTest {
    interface Puzzle {
        int solution(int k, int[] coins, int[][] grid, String word, String[] names);
    }

    private static final List<Part> PARAMETERS = Part.of(Puzzle.class.getMethods()[0]);

    /** A slash with spaces around it separates the lines of a statement. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 ≤ coins의 길이 ≤ 100,000                         | 1 <= coins.length <= 100,000
            coins의 원소는 0 이상 500 미만인 정수입니다.          | 0 <= coins[i] < 500
            k는 10만 이하의 자연수입니다.                        | 1 <= k <= 100,000
            k는 2 이상 coins의 길이 이하인 짝수입니다.            | 2 <= k <= coins.length; k % 2 == 0
            coins에는 중복된 값이 없습니다.                      | coins has no duplicates
            coins는 오름차순으로 정렬되어 있습니다.               | coins is sorted
            word는 알파벳 소문자와 공백으로만 이루어져 있습니다.   | word consists of lowercase English letters, spaces
            1 ≤ word, names의 원소의 길이 ≤ 8                    | 1 <= word.length <= 8; 1 <= names[i].length <= 8
            grid의 원소는 [a, b] 형태입니다. / 1 ≤ a < b ≤ k     | grid[i].length == 2; 1 <= grid[i][0] < grid[i][1] <= k
            grid의 원소는 [a, b]입니다. / 1 ≤ a ≠ b ≤ k | grid[i].length == 2; 1 <= grid[i][0] <= k; 1 <= grid[i][1] <= k; grid[i][0] != grid[i][1]
            grid의 원소는 0 또는 1입니다.                        | 0 <= grid[i][j] <= 1
            -10^9 <= coins[i] <= 5 * 10^4                      | -1,000,000,000 <= coins[i] <= 50,000
            1 <= coins.length <= 105                           | 1 <= coins.length <= 100,000
            n == coins.length / 1 <= k <= n                    | 1 <= k <= coins.length
            grid.length == n - 1 / 0 <= k < n                  | 0 <= k < grid.length + 1
            1 <= grid.length <= min(200, k * (k - 1))          | 1 <= grid.length <= min(200, k * (k - 1))
            word[i] is either '(' or ')'.                      | word consists of '(', ')'
            All the values of coins are unique.                | coins has no duplicates
            coins is sorted in non-increasing order.           | coins is sorted in descending order
            """)
    void aLineIsReadIntoTheNotation(String lines, String expected) {
        LimitsReader.Result result = read(lines.split(" / ", -1));
        assertEquals(expected, result.limits().stream().map(Limit::toString).collect(Collectors.joining("; ")));
        assertEquals(List.of(), result.unread());
    }

    @Test
    void aPromiseThatIsNotUnderstoodIsListedAndAPermissionIsNot() {
        String promise = "거스름돈을 만들 수 없는 경우는 주어지지 않습니다.";
        LimitsReader.Result result = read(promise, "coins에는 같은 값이 있을 수 있습니다.");
        assertEquals(List.of(promise), result.unread());
        assertEquals(List.of(), result.limits());
    }

    @ParameterizedTest
    @CsvSource({"0, 9, 1", "1, 100, 1", "7, 1234, 1", "-25, 31, 1", "-30, -4, 1", "1, 12, 2", "2000, 2022, 1"})
    void theExpressionOfARangeMatchesJustItsNumbers(int least, int most, int width) {
        Pattern range = Pattern.compile(Numerals.between(least, most, width));
        for (int number = -100; number < 3_000; number++) {
            String text = number >= 0 && number < 10 && width == 2 ? "0" + number : "" + number;
            assertEquals(least <= number && number <= most, range.matcher(text).matches(), text);
        }
    }

    private static LimitsReader.Result read(String... lines) {
        String page = Stream.of(lines).collect(Collectors.joining("\n", "제한사항\n", "\n"));
        return LimitsReader.read(Statement.of(page), PARAMETERS, List.of(), List.of());
    }
}
