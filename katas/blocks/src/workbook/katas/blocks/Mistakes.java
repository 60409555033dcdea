package workbook.katas.blocks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.Mistake.Shows;

/** The known ways to get this kata wrong, in the order of its rules. */
final class Mistakes implements KnownMistakes {
    // spotless:off
    static final Mistake EVERY_PATH = new Mistake("searches-every-path", "@largest-board",
            "follows overlapping squares along every path between them", Shows.AS_SLOWNESS, new Reference() {
        @Override boolean isSquare(char[][] cells, int r, int c) {
            return paths(cells, r, c) > 0;
        }

        private double paths(char[][] cells, int r, int c) {
            boolean square = r + 1 < cells.length && c + 1 < cells[0].length && super.isSquare(cells, r, c);
            return square ? 1 + paths(cells, r + 1, c) + paths(cells, r, c + 1) : 0;
        }
    });

    static final List<Mistake> ALL = List.of(
        new Mistake("three-are-enough", "@game-square",
                "never looks at the bottom right block of a square", new Reference() {
            @Override boolean isSquare(char[][] cells, int r, int c) {
                return cells[r][c] != EMPTY && cells[r][c + 1] == cells[r][c] && cells[r + 1][c] == cells[r][c];
            }
        }),
        new Mistake("misses-bottom-row", "@game-anywhere",
                "misses the squares that touch the bottom row", new Reference() {
            @Override boolean isSquare(char[][] cells, int r, int c) {
                return r + 2 < cells.length && super.isSquare(cells, r, c);
            }
        }),
        new Mistake("misses-right-column", "@game-anywhere",
                "misses the squares that touch the right column", new Reference() {
            @Override boolean isSquare(char[][] cells, int r, int c) {
                return c + 2 < cells[r].length && super.isSquare(cells, r, c);
            }
        }),
        new Mistake("four-per-square", "@game-overlap",
                "counts four blocks for each square, even where squares share blocks", new Reference() {
            @Override int popMarked(char[][] cells, boolean[][] marked) {
                int squares = squares(cells).size();
                super.popMarked(cells, marked);
                return 4 * squares;
            }
        }),
        new Mistake("pops-as-it-finds", "@game-overlap",
                "pops each square as soon as it is found, and so misses those that overlap it", new Reference() {
            @Override boolean[][] findSquares(char[][] cells) {
                boolean[][] marked = new boolean[cells.length][cells[0].length];
                for (Corner at : squares(cells)) {
                    if (!marked[at.r][at.c] && !marked[at.r][at.c + 1] && !marked[at.r + 1][at.c]) {
                        at.mark(marked);
                    }
                }
                return marked;
            }
        }),
        new Mistake("m-and-n-swapped", "@game-any-shape",
                "takes m for the columns and n for the rows", new Reference() {
            @Override public int solution(int m, int n, String[] board) {
                return super.solution(n, m, Stream.of(board).map(row -> row.substring(0, m)).toArray(String[]::new));
            }
        }),
        new Mistake("one-square-a-round", "@game-all-at-once",
                "lets blocks fall after one square, before the others have popped", new Reference() {
            @Override boolean[][] findSquares(char[][] cells) {
                boolean[][] marked = new boolean[cells.length][cells[0].length];
                squares(cells).stream().findFirst().ifPresent(first -> first.mark(marked));
                return marked;
            }
        }),
        new Mistake("top-row-survives", "@game-empty",
                "leaves popped blocks in the top row, from where they fall and match again", new Reference() {
            @Override int popMarked(char[][] cells, boolean[][] marked) {
                char[] top = cells[0].clone();
                int popped = super.popMarked(cells, marked);
                cells[0] = top;
                return popped;
            }
        }),
        new Mistake("one-round", "@cascade",
                "pops nothing after the first round, as if no block fell", new StoppingAfter(1)),
        new Mistake("falls-one-cell", "@cascade-gravity",
                "lets a block fall only one cell in a round", new Reference() {
            @Override void letColumnFall(char[][] cells, int c) {
                for (int r = cells.length - 1; r > 0; r--) {
                    if (cells[r][c] == EMPTY) {
                        cells[r][c] = cells[r - 1][c];
                        cells[r - 1][c] = EMPTY;
                    }
                }
            }
        }),
        new Mistake("top-row-hangs", "@cascade",
                "never lets the blocks of the top row fall", new Reference() {
            @Override void letColumnFall(char[][] cells, int c) {
                super.letColumnFall(Arrays.copyOfRange(cells, 1, cells.length), c);
            }
        }),
        new Mistake("falls-out-of-order", "@cascade-gravity",
                "fills each gap with the highest block of its column", new Reference() {
            @Override void letColumnFall(char[][] cells, int c) {
                for (int gap = cells.length - 1, top = 0; top < gap; ) {
                    if (cells[gap][c] != EMPTY) {
                        gap--;
                    } else {
                        cells[gap][c] = cells[top][c];
                        cells[top++][c] = EMPTY;
                    }
                }
            }
        }),
        new Mistake("two-rounds", "@cascade-repeats",
                "stops after the second round", new StoppingAfter(2)),
        new Mistake("x-means-empty", "@any-letter",
                "treats the letter X as an empty cell", new Reference() {
            @Override public int solution(int m, int n, String[] board) {
                return super.solution(m, n, Stream.of(board).map(row -> row.replace('X', EMPTY)).toArray(String[]::new));
            }
        }),
        new Mistake("thirty-rounds", "@largest-board",
                "stops after 30 rounds", Shows.ON_A_LARGE_INPUT, new StoppingAfter(30)),
        EVERY_PATH);
    // spotless:on

    @Override
    public List<Mistake> graded() {
        return ALL;
    }

    @Override
    public List<Mistake> others() {
        return OtherMistakes.ALL;
    }

    /** The top left of a square. */
    private record Corner(int r, int c) {
        void mark(boolean[][] marked) {
            Arrays.fill(marked[r], c, c + 2, true);
            Arrays.fill(marked[r + 1], c, c + 2, true);
        }
    }

    private static List<Corner> squares(char[][] cells) {
        int across = cells[0].length - 1;
        return IntStream.range(0, (cells.length - 1) * across)
                .mapToObj(i -> new Corner(i / across, i % across))
                .filter(at -> new Reference().isSquare(cells, at.r, at.c))
                .toList();
    }

    private static final class StoppingAfter extends Reference {
        private final int rounds;

        StoppingAfter(int rounds) {
            this.rounds = rounds;
        }

        @Override
        public int solution(int m, int n, String[] board) {
            return Round.byTheRules(new Board(List.of(board))).stream()
                    .limit(rounds)
                    .mapToInt(Round::count)
                    .sum();
        }
    }
}
