package workbook.katas.cache;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.kata.parts.Example;
import workbook.kata.parts.Pictures;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.picture.TextTable;
import workbook.picture.TextTable.Cell;

/** Draws a row for each look-up: whether it hits, what it costs, and the cache afterwards. */
final class CachePictures implements Pictures<Methods> {
    private static final int MOST_LOOK_UPS = 12;
    private static final int MOST_PLACES = 6;

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        int size = (int) arguments[0];
        String[] cities = (String[]) arguments[1];
        page.accept(
                say("Look up each city"), List.of(lookUps(solver, size, cities).panel(title(size, cities))));
    }

    @Override
    public List<Frame> framesOfCall(Methods reference, Example.Call call) {
        Object[] given = call.before();
        return List.of(
                switch (call.method().getName()) {
                    case "placeOf" ->
                        search((String[]) given[0], reference.placeOf((String[]) given[0], (String) given[1]))
                                .captioned(say("Search for %s", given[1]));
                    case "afterLookUp" ->
                        change(reference, (String[]) given[0], (int) given[1], (String) given[2])
                                .captioned(say("The cache has size %d, and takes in %s", given[1], given[2]));
                    default ->
                        lookUps(reference, (int) given[0], (String[]) given[1])
                                .captioned(title((int) given[0], (String[]) given[1]));
                });
    }

    private static String title(int size, String[] cities) {
        return cities.length > MOST_LOOK_UPS
                ? say("The cache has size %d. These are the first %d look-ups", size, MOST_LOOK_UPS)
                : say("The cache has size %d", size);
    }

    private static TextTable lookUps(Methods solver, int size, String[] cities) {
        int places = Math.min(Math.min(size, cities.length), MOST_PLACES);
        TextTable table = new TextTable(
                headings(List.of(say("look up"), say("seconds"), say("total")), places, List.of(say("dropped"))));
        String[] cache = {};
        int total = 0;
        for (String city : List.of(cities).subList(0, Math.min(MOST_LOOK_UPS, cities.length))) {
            boolean isHit = solver.placeOf(cache.clone(), city) >= 0;
            String[] after = afterLookUp(solver, cache, size, city);
            total += isHit ? Reference.HIT : Reference.MISS;
            List<Cell> row = new ArrayList<>(List.of(
                    Cell.of(city),
                    isHit
                            ? Cell.of(say("hit %d", Reference.HIT), Look.GOOD)
                            : Cell.of(say("miss %d", Reference.MISS), Look.BAD),
                    Cell.of(total)));
            row.addAll(places(after, places, city));
            Stream.concat(Stream.of(cache), Stream.of(city))
                    .filter(old -> Stream.of(after).noneMatch(old::equalsIgnoreCase))
                    .limit(1)
                    .forEach(dropped -> row.add(Cell.of(dropped, Look.GONE)));
            table.row(row);
            cache = after;
        }
        return table;
    }

    private static TextTable search(String[] cache, int found) {
        List<Integer> all = IntStream.range(0, cache.length).boxed().toList();
        return new TextTable(all.stream().map(place -> say("place %d", place)).toList())
                .row(all.stream()
                        .map(place -> Cell.of(cache[place], place == found ? Look.FOCUS : Look.PLAIN))
                        .toList());
    }

    private static TextTable change(Methods solver, String[] cache, int size, String city) {
        int places = Math.min(size, MOST_PLACES);
        return new TextTable(headings(List.of(say("when")), places, List.of()))
                .row(Stream.concat(Stream.of(Cell.of(say("before"))), places(cache, places, "").stream())
                        .toList())
                .row(Stream.concat(
                                Stream.of(Cell.of(say("after"))),
                                places(afterLookUp(solver, cache, size, city), places, city).stream())
                        .toList());
    }

    private static List<String> headings(List<String> first, int places, List<String> last) {
        Stream<String> ofCache = IntStream.range(0, places)
                .mapToObj(place -> place > 0 ? "" : places == 1 ? say("cache") : say("cache, oldest first"));
        return Stream.of(first.stream(), ofCache, last.stream())
                .flatMap(some -> some)
                .toList();
    }

    /** Of a long cache, only the newest cities are drawn. */
    private static List<Cell> places(String[] cache, int places, String newest) {
        int first = Math.max(0, cache.length - places);
        return IntStream.range(first, first + places)
                .mapToObj(i -> i >= cache.length
                        ? Cell.of("", Look.FAINT)
                        : i == first && first > 0
                                ? Cell.of(say("+%d more", first + 1))
                                : Cell.of(cache[i], newest.equalsIgnoreCase(cache[i]) ? Look.FOCUS : Look.PLAIN))
                .toList();
    }

    private static String[] afterLookUp(Methods solver, String[] cache, int size, String city) {
        String[] after = solver.afterLookUp(cache.clone(), size, city);
        if (after == null || Arrays.asList(after).contains(null)) {
            throw new Mismatch(say("afterLookUp returned null, or a cache with null in it."), List.of());
        }
        return after;
    }
}
