package workbook.ui.book;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import workbook.picture.Figure;
import workbook.picture.Figure.Kind;
import workbook.picture.Figure.Look;
import workbook.picture.Figure.Shape;
import workbook.picture.Frame;

/** Turns the figures of one page into SVG for its template, in few bytes: a page has hundreds. */
final class Svg {
    /** A figure's unit takes five pixels up to the first size, four up to the second, and three beyond it. */
    private static final int SMALL = 40;

    private static final int LARGE = 130;

    /** Many figures have the same paper, so the page holds each once. */
    private final Map<Layer, Integer> papers = new LinkedHashMap<>();

    record Stroke(String style, String d) {}

    record Text(String style, String x, int y, String text) {}

    record Layer(List<Stroke> strokes, List<Text> texts) {}

    record Paper(int id, Layer layer) {}

    record Drawing(String caption, int width, int height, int paper, Layer layer) {
        int pixels() {
            int side = Math.max(width, height);
            return width * (side <= SMALL ? 5 : side <= LARGE ? 4 : 3);
        }

        /** A figure shrinks to this width at most. If that is still too wide, it scrolls. */
        int leastPixels() {
            return width * 5 / 2;
        }
    }

    Drawing draw(Frame frame) {
        Figure figure = frame.figure();
        Map<Boolean, List<Shape>> isPaper = figure.shapes().stream()
                .collect(Collectors.partitioningBy(shape -> shape.look() == Look.FAINT && shape.kind() != Kind.BOX));
        int paper = papers.computeIfAbsent(layer(isPaper.getOrDefault(true, List.of())), added -> papers.size());
        return new Drawing(
                frame.caption(), figure.width(), figure.height(), paper, layer(isPaper.getOrDefault(false, List.of())));
    }

    /** Of all that has been drawn so far. */
    List<Paper> papers() {
        return papers.entrySet().stream()
                .map(paper -> new Paper(paper.getValue(), paper.getKey()))
                .toList();
    }

    /** Shapes of one style share a path, and single characters on one line share a text. */
    private static Layer layer(List<Shape> shapes) {
        Map<String, StringBuilder> paths = new LinkedHashMap<>();
        Map<List<Object>, Text> texts = new LinkedHashMap<>();
        for (Shape shape :
                shapes.stream().sorted(Comparator.comparing(Shape::kind)).toList()) {
            String style = (shape.kind().name() + " " + shape.look().name())
                    .toLowerCase(Locale.ROOT)
                    .replace(" plain", "");
            if (shape.kind() != Kind.TEXT) {
                paths.computeIfAbsent(style, added -> new StringBuilder()).append(path(shape));
            }
            if (!shape.text().isEmpty()) {
                Text text = new Text(
                        shape.kind() == Kind.BADGE ? "sign" : shape.look() == Look.FAINT ? "axis" : "",
                        Integer.toString(shape.x()),
                        shape.y(),
                        shape.text());
                List<Object> line = List.of(text.style, text.y, shape.text().length() == 1 ? -1 : shape.x());
                texts.merge(
                        line,
                        text,
                        (one, other) -> new Text(one.style, one.x + " " + other.x, one.y, one.text + other.text));
            }
        }
        return new Layer(
                paths.entrySet().stream()
                        .map(path -> new Stroke(path.getKey(), path.getValue().toString()))
                        .toList(),
                List.copyOf(texts.values()));
    }

    private static String path(Shape shape) {
        return "M" + shape.x() + " " + shape.y()
                + switch (shape.kind()) {
                    case BOX, OUTLINE -> "h" + shape.across() + "v" + shape.down() + "h-" + shape.across() + "z";
                    case LINE -> shape.down() == 0 ? "h" + shape.across() : "v" + shape.down();
                    case DOT, BADGE, TEXT -> "h0";
                };
    }
}
