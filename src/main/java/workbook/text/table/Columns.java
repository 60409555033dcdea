package workbook.text.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says which column of a table holds each argument of {@code solution}, and which holds the result.
 *
 * @param ofValues the column of each parameter, and then that of the result
 * @param namesResult whether the result's heading is one of the usual words for it
 */
record Columns(List<Integer> ofValues, boolean namesParameters, boolean namesResult) {
    private static final Pattern RESULT =
            Pattern.compile("(expected)?(result|return|answer|output|expected)(value)?|결과값?|출력|정?답|반환값?|기[대댓]값");

    /** Older puzzles have other words too, such as the running time of the cache. */
    private static final Pattern LIKE_RESULT =
            Pattern.compile(".*(result|return|answer|output|expect|결과|출력|답|반환|기[대댓]값|실행시간).*");

    private static final Pattern NUMBERING = Pattern.compile(
            "|no|nr|num|number|id|idx|index|(example|case|test|testcase)(no|number|id|name)?|(입출력예|예제|예시?|테스트|케이스|테스트케이스)?(번호)?|순번");
    private static final Pattern EXPLANATION =
            Pattern.compile("why|.*(explanation|description|comment|remark|reason|note|memo|설명|해설|비고|메모|이유)s?");
    private static final Pattern BETWEEN_WORDS = Pattern.compile(
            "[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{IsHangul})(?=\\w)|(?<=\\w)(?=\\p{IsHangul})");
    private static final Pattern SIGNS = Pattern.compile("[^\\p{L}\\d]");
    private static final int NONE = -1;

    /** It is empty unless every column has a meaning. People rename parameters, so a column that names none counts by its place. */
    static Optional<Columns> of(Table table, List<String> names) {
        List<String> headings = table.headings().cells();
        List<Integer> free =
                IntStream.range(0, headings.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        List<Integer> columns = new ArrayList<>(Collections.nCopies(names.size(), NONE));
        for (BiPredicate<String, String> fits :
                List.<BiPredicate<String, String>>of(String::equals, Columns::isSpelling, Columns::mentions)) {
            for (int i = 0; i < names.size(); i++) {
                String name = names.get(i);
                List<Integer> fitting = free.stream()
                        .filter(column -> fits.test(headings.get(column), name))
                        .toList();
                if (columns.get(i) == NONE && fitting.size() == 1) {
                    columns.set(i, fitting.get(0));
                    free.remove(fitting.get(0));
                }
            }
        }
        int unnamed = Collections.frequency(columns, NONE);
        for (IntPredicate isExtra : List.<IntPredicate>of(
                column -> headings.get(column).isEmpty() && cells(table, column).allMatch(String::isEmpty),
                column -> is(EXPLANATION, headings.get(column)),
                column -> is(NUMBERING, headings.get(column))
                        && (!headings.get(column).isEmpty() || column == 0),
                column -> column == 0 && countsTheRows(table),
                column -> unnamed == 0
                        && !is(LIKE_RESULT, headings.get(column))
                        && !table.rows().isEmpty()
                        && cells(table, column).noneMatch(Columns::isValue))) {
            List.copyOf(free).stream()
                    .filter(isExtra::test)
                    .limit(Math.max(0, free.size() - unnamed - 1))
                    .forEach(free::remove);
        }
        Optional<Integer> result = last(free, column -> is(RESULT, headings.get(column)))
                .or(() -> last(free, column -> unnamed == 0 || is(LIKE_RESULT, headings.get(column))));
        if (result.isEmpty() || free.size() != unnamed + 1) {
            return Optional.empty();
        }
        free.remove(result.get());
        if (unnamed > 1 && !keepsTheOrder(columns, free)) {
            return Optional.empty();
        }
        columns.replaceAll(column -> column == NONE ? free.remove(0) : column);
        columns.add(result.get());
        return Optional.of(new Columns(columns, unnamed == 0, is(RESULT, headings.get(result.get()))));
    }

    /** Whether the headings are meant for examples, even if they do not fit this solution. */
    static boolean areForExamples(List<String> headings) {
        return headings.size() > 1 && headings.stream().anyMatch(heading -> is(RESULT, heading));
    }

    static boolean isLikeResult(String heading) {
        return is(LIKE_RESULT, heading);
    }

    /** Whether a cell starts as a number, an array, a text in quotes or a boolean does. */
    static boolean isValue(String cell) {
        return cell.matches("(?is)(-?[\\d.,]*\\d[\\d.,]*l?|true|false)|[\\[{\"'\u201c\u2018].*");
    }

    /** Once the named columns are out of order, the place of the others says nothing. */
    private static boolean keepsTheOrder(List<Integer> columns, List<Integer> free) {
        Iterator<Integer> next = free.iterator();
        List<Integer> all = columns.stream()
                .map(column -> column == NONE ? next.next() : column)
                .toList();
        return all.equals(all.stream().sorted().toList());
    }

    private static boolean isSpelling(String heading, String name) {
        return plain(heading).equals(plain(name));
    }

    /** As "캐시크기(cacheSize)", "int[] prices" and "price" do. */
    private static boolean mentions(String heading, String name) {
        List<String> words =
                BETWEEN_WORDS.splitAsStream(heading).map(Columns::plain).toList();
        return !is(EXPLANATION, heading)
                && !is(RESULT, heading)
                && IntStream.range(0, words.size())
                        .anyMatch(first -> IntStream.rangeClosed(first + 1, words.size())
                                .mapToObj(end -> String.join("", words.subList(first, end)))
                                .anyMatch(run -> run.equals(plain(name))
                                        || (run.length() > 2
                                                && ((run + "s").equals(plain(name))
                                                        || run.equals(plain(name) + "s")))));
    }

    private static boolean countsTheRows(Table table) {
        List<String> cells = cells(table, 0).toList();
        return cells.size() > 1
                && IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).matches("[\\p{L} #]*" + (i + 1)));
    }

    private static Stream<String> cells(Table table, int column) {
        return table.rows().stream()
                .map(row -> column < row.cells().size() ? row.cells().get(column) : "");
    }

    private static Optional<Integer> last(List<Integer> columns, IntPredicate wanted) {
        return columns.stream().filter(wanted::test).reduce((earlier, later) -> later);
    }

    private static boolean is(Pattern kind, String heading) {
        return kind.matcher(plain(heading)).matches();
    }

    private static String plain(String heading) {
        return SIGNS.matcher(Normalizer.normalize(heading, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
