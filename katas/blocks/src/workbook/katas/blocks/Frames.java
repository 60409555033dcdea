package workbook.katas.blocks;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.GridFigure;
import workbook.picture.Span;
import workbook.text.Prose;

/** Draws a scenario for the book, carrying out each of its steps with the reference. */
final class Frames {
    /** As many as the tallest board of two columns can have. */
    private static final int ROUNDS_DRAWN = Board.LARGEST / 2;

    private static final String POPPED = "×";

    private final Reference rules = new Reference();
    private final List<Moment> moments = new ArrayList<>();
    private final char[][] cells;

    /** A large board is drawn around this cell, which lies in the first square of the round. */
    private int focus;

    /** A frame that still lacks its colours, since those depend on all the boards of the scenario. */
    private record Moment(String caption, Grid board, int focus, UnaryOperator<GridFigure> marks) {}

    Frames(Board given) {
        cells = given.cells();
        focus = squares().stream().findFirst().orElse(0);
        add(say("Before"), UnaryOperator.identity());
    }

    List<Frame> all() {
        Tints tints = new Tints(moments.stream().map(Moment::board).toList());
        return moments.stream().map(moment -> draw(moment, tints)).toList();
    }

    void find() {
        List<Integer> squares = squares();
        focus = squares.stream().findFirst().orElse(focus);
        add(squares.isEmpty() ? say("No square") : Prose.count(squares.size(), "square"), figure -> {
            squares.forEach(cell -> figure.outline(
                    Look.FOCUS, new Span(row(cell), row(cell) + 1), new Span(column(cell), column(cell) + 1)));
            return figure;
        });
    }

    void pop() {
        boolean[][] marked = rules.findSquares(cells);
        int popped = rules.popMarked(cells, marked);
        Grid left = Board.grid(cells);
        Grid crossed = new Grid(left.height(), left.width(), (r, c) -> marked[r][c] ? POPPED : left.cell(r, c));
        // The key has %s, since "%d blocks pop" is a result in BlocksSteps, which Korean words differently.
        moments.add(new Moment(say("%s blocks pop", popped), crossed, focus, UnaryOperator.identity()));
    }

    void fall() {
        boolean[][] lands = new boolean[cells.length][cells[0].length];
        for (int c = 0; c < cells[0].length; c++) {
            boolean gapBelow = false;
            for (int r = cells.length - 1; r >= 0; r--) {
                gapBelow |= cells[r][c] == Reference.EMPTY;
                lands[r][c] = gapBelow;
            }
        }
        Grid before = Board.grid(cells);
        rules.letFall(cells);
        Grid after = Board.grid(cells);
        add(
                before.draw().equals(after.draw()) ? say("Nothing falls") : say("Blocks fall"),
                figure -> figure.badge(
                        Look.FOCUS,
                        "↓",
                        (r, c) -> lands[r][c] && after.cell(r, c).charAt(0) != Reference.EMPTY));
    }

    void play() {
        List<Round> rounds =
                Round.byTheRules(new Board(Stream.of(cells).map(String::new).toList()));
        if (rounds.isEmpty()) {
            find();
            return;
        }
        for (int round = 0; round < Math.min(ROUNDS_DRAWN, rounds.size()); round++) {
            find();
            pop();
            fall();
        }
        String end = say(
                "The end: %d blocks popped",
                rounds.stream().mapToInt(Round::count).sum());
        if (rounds.size() > ROUNDS_DRAWN) {
            moments.add(new Moment(
                    say("%s. Rounds %d to %d are not drawn", end, ROUNDS_DRAWN + 1, rounds.size()),
                    rounds.get(rounds.size() - 1).fallen(),
                    focus,
                    UnaryOperator.identity()));
        } else {
            Moment fallen = moments.remove(moments.size() - 1);
            add(end, fallen.marks);
        }
    }

    private void add(String caption, UnaryOperator<GridFigure> marks) {
        moments.add(new Moment(caption, Board.grid(cells), focus, marks));
    }

    private Frame draw(Moment moment, Tints tints) {
        Grid board = moment.board;
        GridFigure figure = new GridFigure(
                board, (r, c) -> board.cell(r, c).equals(POPPED) ? Look.GONE : tints.of(board.cell(r, c)));
        return moment.marks
                .apply(figure.around(row(moment.focus), column(moment.focus)))
                .captioned(moment.caption);
    }

    /** The top left cell of each square, counted row by row. */
    private List<Integer> squares() {
        return IntStream.range(0, (cells.length - 1) * cells[0].length)
                .filter(cell -> column(cell) + 1 < cells[0].length && rules.isSquare(cells, row(cell), column(cell)))
                .boxed()
                .toList();
    }

    private int row(int cell) {
        return cell / cells[0].length;
    }

    private int column(int cell) {
        return cell % cells[0].length;
    }
}
