package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.check.why.Stretch;
import workbook.code.trace.Step;
import workbook.code.trace.Value;
import workbook.picture.Grid;
import workbook.picture.Panel;
import workbook.picture.Span;
import workbook.text.Literal;
import workbook.text.TextWidth;

/** Draws the learner's arrays and collections as they change through a stretch, and lists their single values. */
record ArrayPictures(Stretch stretch) {
    private static final int ROWS_SHOWN = 6;
    private static final int WIDEST = 36;
    private static final int WIDEST_CELL = 10;
    private static final int LONGEST_VALUE = 50;

    /** One table of a variable at each moment, or at some of them. */
    private record History(String name, Map<String, Value.Table> moments) {
        Value.Table last() {
            return List.copyOf(moments.values()).get(moments.size() - 1);
        }
    }

    /** The flags say what the legend has to explain. */
    record Drawn(String pictures, boolean changed, boolean hasRows, boolean hasBooleans) {}

    /** As many as fit into so many lines, those that changed first. */
    Drawn draw(int room) {
        Drawn drawn = new Drawn("", false, false, false);
        List<Panel> panels = new ArrayList<>();
        for (History history : histories()) {
            List<Panel> more =
                    Stream.concat(panels.stream(), panels(history).stream()).toList();
            String pictures = Panel.sideBySide(more);
            if (panels.isEmpty() || pictures.lines().count() <= room) {
                panels = more;
                drawn = new Drawn(
                        pictures,
                        drawn.changed || history.moments.size() > 1,
                        drawn.hasRows || !history.last().flat(),
                        drawn.hasBooleans || history.last().ofBooleans());
            }
        }
        return drawn;
    }

    /** The values at one step that are short enough for a sentence, such as "x = 1, y = 0". */
    static String values(Map<String, Value> variables) {
        return variables.entrySet().stream()
                .filter(each -> !each.getValue().text(LONGEST_VALUE).endsWith("...")
                        || each.getValue().isSingle())
                .filter(each -> each.getValue().tables().stream().allMatch(Value.Table::flat))
                .map(each -> each.getKey() + "=" + each.getValue().text(LONGEST_VALUE))
                .collect(Collectors.joining(", "));
    }

    private List<History> histories() {
        Set<String> names = new LinkedHashSet<>();
        stretch.steps().stream()
                .sorted(Comparator.comparingInt(Step::depth))
                .forEach(step -> names.addAll(step.variables().keySet()));
        // A parameter is often another name for an array that is drawn already.
        Set<Value> drawn = new HashSet<>();
        List<History> histories = new ArrayList<>();
        for (String name : names) {
            Value last = stretch.lastValue(name);
            boolean lasts = Stream.of(stretch.first(), stretch.last())
                    .anyMatch(step -> step.variables().containsKey(name));
            if (drawn.add(last) || lasts) {
                // A short-lived list has had many values, and its last one says little.
                last.tables().stream()
                        .filter(table -> lasts || !table.flat())
                        .forEach(table -> histories.add(history(name, table)));
            }
        }
        List<String> given = stretch.trace()
                .steps()
                .get(stretch.trace().startOfCall(stretch.from()))
                .site()
                .locals();
        // A short list that has not changed is among the values under the pictures, or is part of the case.
        histories.removeIf(history -> history.moments.size() == 1
                && history.last().flat()
                && (given.contains(history.name) || history.last().width() <= ROWS_SHOWN));
        histories.sort(Comparator.<History, Boolean>comparing(history -> history.moments.size() == 1)
                .thenComparing(history -> given.contains(history.name))
                .thenComparing(history -> history.last().flat()));
        return histories;
    }

    private History history(String name, Value.Table last) {
        Map<String, Value.Table> moments = new LinkedHashMap<>();
        for (int index : stretch.moments()) {
            Step step = stretch.trace().steps().get(index);
            Optional.ofNullable(step.variables().get(name)).stream()
                    .flatMap(value -> value.tables().stream())
                    .filter(table -> table.slice().equals(last.slice()) && !table.equals(last))
                    .filter(table -> !moments.containsValue(table))
                    .forEach(table -> moments.put(
                            step.turn() > 0
                                    ? " " + message("why.beforeTurn", step.turn())
                                    : " " + message("why.before"),
                            table));
        }
        moments.put(moments.isEmpty() ? "" : lastMoment(), last);
        return new History(name + last.slice(), moments);
    }

    private String lastMoment() {
        return stretch.to() == stretch.trace().steps().size() - 1 && !(stretch.focus() instanceof Stretch.EndlessLoop)
                ? " " + message("why.atEnd")
                : " " + message("why.after");
    }

    private static List<Panel> panels(History history) {
        List<Value.Table> tables = List.copyOf(history.moments.values());
        int height =
                tables.stream().mapToInt(table -> table.rows().size()).max().orElseThrow();
        int width = tables.stream().mapToInt(Value.Table::width).max().orElseThrow();
        Value.Table first = tables.get(0);
        Value.Table last = history.last();
        int cellWidth = tables.stream()
                .flatMap(table -> table.rows().stream().flatMap(List::stream))
                .mapToInt(TextWidth::of)
                .max()
                .orElse(1);
        List<Panel> panels = new ArrayList<>();
        if (width == 0 || (last.flat() && cellWidth > WIDEST_CELL)) {
            history.moments.forEach((when, table) -> panels.add(new Panel(history.name + when, column(table))));
            return panels;
        }
        List<int[]> important = cells(height, width, (r, c) -> !first.cell(r, c).equals(last.cell(r, c)));
        if (important.isEmpty()) {
            important = cells(height, width, (r, c) -> !last.isBlank(r, c));
        }
        // Blank rows at the bottom of a grid say nothing.
        int used = 1
                + cells(height, width, (r, c) -> tables.stream().anyMatch(table -> !table.isBlank(r, c))).stream()
                        .mapToInt(cell -> cell[0])
                        .max()
                        .orElse(0);
        Span rows = window(
                used + 2 < height ? used : height,
                ROWS_SHOWN,
                important.stream().mapToInt(cell -> cell[0]));
        Span columns = window(
                width,
                Math.max(2, WIDEST / (Math.min(cellWidth, WIDEST_CELL) + 2)),
                important.stream().mapToInt(cell -> cell[1]));
        Value.Table earlier = first;
        for (Map.Entry<String, Value.Table> moment : history.moments.entrySet()) {
            Value.Table table = moment.getValue();
            Value.Table before = earlier;
            Grid grid = new Grid(height, width, (r, c) -> Literal.cut(table.cell(r, c), WIDEST_CELL));
            String picture = grid.draw(
                    rows,
                    columns,
                    table.equals(before) ? null : (r, c) -> !table.cell(r, c).equals(before.cell(r, c)));
            boolean whole = table.whole() && rows.length() == height && columns.length() == width;
            String part = whole || !table.equals(last) ? "" : "\n" + message("why.partOfTable", table.size());
            panels.add(new Panel(
                    history.name + moment.getKey(),
                    (table.flat() ? picture.replace("\n0 |", "\n   ") : picture) + part));
            earlier = table;
        }
        return panels;
    }

    /** Long items stand one under another. */
    private static String column(Value.Table list) {
        List<String> items = list.flat() ? list.rows().get(0) : List.of(message("why.emptyRows"));
        return items.stream()
                        .limit(ROWS_SHOWN)
                        .map(item -> TextWidth.cut(item, WIDEST))
                        .collect(Collectors.joining("\n"))
                + (items.size() > ROWS_SHOWN ? "\n" + message("why.partOfTable", list.size()) : "");
    }

    private static List<int[]> cells(int height, int width, BiPredicate<Integer, Integer> wanted) {
        return IntStream.range(0, height * width)
                .mapToObj(i -> new int[] {i / width, i % width})
                .filter(cell -> wanted.test(cell[0], cell[1]))
                .toList();
    }

    /** It starts at 0 if the important cells then still fit. */
    private static Span window(int length, int most, IntStream important) {
        IntSummaryStatistics places = important.summaryStatistics();
        int first = places.getMax() < most ? 0 : Math.max(0, Math.min(places.getMin(), length - most));
        return new Span(first, Math.min(length, first + most) - 1);
    }
}
