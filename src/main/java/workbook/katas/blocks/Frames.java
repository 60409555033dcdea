package workbook.katas.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.contract.Figure.Look;
import workbook.contract.Frame;
import workbook.contract.Grid;
import workbook.contract.GridFigure;
import workbook.contract.Prose;
import workbook.contract.Span;

/** Draws a scenario for the book, carrying out each of its steps with the reference. */
final class Frames {
    private static final List<Look> TINTS = List.of(Look.TINT1, Look.TINT2, Look.TINT3, Look.TINT4, Look.TINT5);
    private static final int ROUNDS_DRAWN = 5;

    private final Solution rules = new Solution();
    private final List<Frame> frames = new ArrayList<>();
    private final char[][] cells;
    private final String letters;

    Frames(Board given) {
        cells = given.cells();
        letters = String.join("", given.rows())
                .replace(String.valueOf(Solution.EMPTY), "")
                .chars()
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        frames.add(draw().captioned("Before"));
    }

    List<Frame> all() {
        return frames;
    }

    void find() {
        GridFigure figure = draw();
        int squares = 0;
        for (int r = 0; r + 1 < cells.length; r++) {
            for (int c = 0; c + 1 < cells[r].length; c++) {
                if (rules.isSquare(cells, r, c)) {
                    figure.outline(Look.FOCUS, new Span(r, r + 1), new Span(c, c + 1));
                    squares++;
                }
            }
        }
        frames.add(figure.captioned(squares == 0 ? "No square" : Prose.count(squares, "square")));
    }

    void pop() {
        boolean[][] marked = rules.findSquares(cells);
        int popped = rules.popMarked(cells, marked);
        Grid grid = Board.grid(cells);
        Grid crossed = new Grid(grid.height(), grid.width(), (r, c) -> marked[r][c] ? "×" : grid.cell(r, c));
        frames.add(new GridFigure(crossed, (r, c) -> marked[r][c] ? Look.GONE : look(r, c))
                .captioned(popped + " blocks pop"));
    }

    void fall() {
        boolean[][] lands = new boolean[cells.length][cells[0].length];
        for (int c = 0; c < cells[0].length; c++) {
            boolean gapBelow = false;
            for (int r = cells.length - 1; r >= 0; r--) {
                gapBelow |= cells[r][c] == Solution.EMPTY;
                lands[r][c] = gapBelow;
            }
        }
        Grid before = Board.grid(cells);
        rules.letFall(cells);
        boolean moved = !before.draw().equals(Board.grid(cells).draw());
        frames.add(draw().badge(Look.FOCUS, "↓", (r, c) -> lands[r][c] && cells[r][c] != Solution.EMPTY)
                .captioned(moved ? "Blocks fall" : "Nothing falls"));
    }

    void play() {
        List<Round> rounds =
                Round.byTheRules(new Board(Stream.of(cells).map(String::new).toList()));
        if (rounds.isEmpty()) {
            find();
        }
        for (int round = 0; round < rounds.size(); round++) {
            int first = frames.size();
            find();
            pop();
            fall();
            boolean last = round == rounds.size() - 1;
            Frame fallen = frames.get(frames.size() - 1);
            if (round >= ROUNDS_DRAWN) {
                frames.subList(first, frames.size()).clear();
            } else if (last) {
                frames.remove(frames.size() - 1);
            }
            if (last) {
                int total = rounds.stream().mapToInt(Round::count).sum();
                frames.add(new Frame("The end: " + total + " blocks popped", fallen.figure()));
            }
        }
    }

    private GridFigure draw() {
        return new GridFigure(Board.grid(cells), this::look);
    }

    private Look look(int r, int c) {
        return cells[r][c] == Solution.EMPTY ? Look.FAINT : TINTS.get(letters.indexOf(cells[r][c]) % TINTS.size());
    }
}
