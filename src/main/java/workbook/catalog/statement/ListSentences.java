package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Graph;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** Reads what a sentence says about an array as a whole: duplicates, order, its shape, and where its items come from. */
record ListSentences(Vocabulary vocabulary) {
    private static final Pattern DISTINCT = Pattern.compile(
            "(중복|겹[치칠]|두 번 이상|같은 \\S+[이가은는을를] ).*(않|없)|(서로|모두) 다[르릅른]|유일|고유|(정수|[^칸]수|번호)[가는] (모두 )?한 ?번씩|(?i)unique|distinct|\\bno (duplicate|repeated)|No two");
    private static final Pattern SORTED = Pattern.compile("오름차순|내림차순|sorted|creasing|scending");
    private static final Pattern FALLING = Pattern.compile("내림차순|descending|(?<!non-)decreasing|non-increasing");
    private static final Pattern NOT_SO = Pattern.compile("않|아닙|아닐|rotated|column is|each column");
    private static final Pattern SQUARE = Pattern.compile("정사각|\\bsquare");
    private static final Pattern RECTANGLE =
            Pattern.compile("직사각|길이[는가]? (모두 |서로 |전부 )?(같|동일)|same length|length are equal");
    private static final Pattern FROM = Pattern.compile("로만|중 하나|에 (있는|존재|포함|나타난|등장)|\\b(is|are|appears?|exists?) in ");
    private static final Pattern HAS_NUMBERS =
            Pattern.compile("\\S+ has (-?\\d{1,9}(?:, -?\\d{1,9})*) (exactly|at least) once");
    static final Pattern CONNECTED =
            Pattern.compile("connected graph|graph is connected|one path between any|reach any .* from any|연결할 수 없는.*않"
                    + "|(모든|임의의|어떤|어느).*(경로[가는] (항상 )?(존재|있)|이동 가능한 경로|연결되어 있|[로에] (이동할|도달할|갈) 수 있)");
    private static final Map<Graph.Form, Pattern> GRAPHS = new EnumMap<>(Map.of(
            Graph.Form.ANY,
                    Pattern.compile(
                            "is a graph$|no self.?(loop|edge)|at most one (edge|road)|no (repeated|multiple|duplicate) edges|순서가 바뀌|\\[b, a].*않|(사이|간)[에의]?는? .*(최대|단) ?(1개|하나|한 ?개)"),
            Graph.Form.WITHOUT_CYCLES, Pattern.compile("without cycles|DAG|acyclic"),
            Graph.Form.CONNECTED, CONNECTED,
            Graph.Form.TREE,
                    Pattern.compile("\\b(is|represents?|forms?) a (valid )?tree|(?<!이진 )트리(의? (형태|구조)|입니다|임이|를 이)")));

    /** Each inner list has the readings of one statement, of which the first that fits the examples counts. */
    List<List<Limit>> read(Subject subject, Clause clause) {
        Part part = subject.part();
        Part whole = vocabulary.whole(part);
        List<List<Limit>> found = new ArrayList<>();
        if (!whole.hasLength()) {
            return fromAnother(part, clause).stream().map(List::of).toList();
        }
        boolean isOfItems = clause.text().matches(".* (has no duplicates|is sorted.*)") || part.equals(whole);
        Part items = isOfItems && part.hasLength() && !clause.text().startsWith("column") ? part.item() : part;
        boolean isOfRows = whole.hasRows() && clause.text().matches("(?i).*(pairs|tuples|points|edges|정보|좌표).*");
        boolean isSorted = clause.has(SORTED)
                && !clause.has(NOT_SO)
                && !items.isSingle()
                && !items.type().isArray();
        if ((clause.has(DISTINCT) || (isSorted && clause.text().contains("strictly"))) && !items.isSingle()) {
            found.add(List.of(new Limit.Distinct(isOfRows && !isOfItems ? whole.item() : items)));
        }
        if (isSorted) {
            found.add(List.of(new Limit.Sorted(items, clause.has(FALLING))));
        }
        if (whole.hasRows() && (clause.has(SQUARE) || clause.has(RECTANGLE))) {
            found.add(List.of(
                    clause.has(SQUARE)
                            ? Chain.equal(Measure.length(whole.item()), Measure.length(whole))
                            : Chain.rectangle(whole)));
        }
        if (PlainTypes.dimensions(whole.type()) == 2 && clause.text().matches(".*(is symmetric|대칭).*")) {
            found.add(List.of(new Limit.Symmetric(whole)));
        }
        Matcher has = HAS_NUMBERS.matcher(clause.text());
        if (whole.leaf().type() == int.class && has.matches()) {
            found.add(List.of(new Limit.Has(
                    part,
                    Stream.of(has.group(1).split(", ", -1))
                            .<Object>map(Integer::valueOf)
                            .toList(),
                    has.group(2).equals("exactly"))));
        }
        GRAPHS.forEach((form, words) -> {
            if (whole.type() == int[][].class && clause.has(words)) {
                found.add(List.of(new Graph(whole, form)));
            }
        });
        fromAnother(part, clause).ifPresent(from -> found.add(List.of(from)));
        return found;
    }

    private Optional<Limit> fromAnother(Part part, Clause clause) {
        return vocabulary.subjectsIn(clause.predicate().replaceFirst(".*\\bin ", "")).stream()
                .filter(any -> clause.has(FROM) && !clause.text().matches(".*(않|없|\\bno\\b).*"))
                .map(Subject::part)
                .map(Part::leaf)
                .filter(source -> source.parameter() != part.parameter()
                        && !source.isSingle()
                        && source.type() == part.leaf().type())
                .findFirst()
                .map(source -> new Limit.From(part.leaf(), source));
    }
}
