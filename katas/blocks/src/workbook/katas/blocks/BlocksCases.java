package workbook.katas.blocks;

import static workbook.kata.parts.Family.between;
import static workbook.kata.parts.Family.oftenAnEnd;
import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.parts.Cases;
import workbook.kata.parts.Cuts;
import workbook.kata.parts.Family;
import workbook.kata.parts.ScenarioWriter;
import workbook.kata.parts.SlowProbe;
import workbook.text.BadInput;
import workbook.text.Prose;
import workbook.text.Rows;

/** The inputs with which {@code kata check} hunts. */
final class BlocksCases implements Cases, ScenarioWriter {
    private static final int SIDE = Board.LARGEST;

    @Override
    public void checkLimits(Object[] arguments) {
        int m = (int) arguments[0];
        int n = (int) arguments[1];
        String[] board = (String[]) arguments[2];
        Board.checkSides(m, n);
        if (board.length != m) {
            throw new BadInput(say("board must have m = %d rows, not %d.", m, board.length));
        }
        Rows.check("board", board, row -> {
            if (Board.checkLetters(row, "").length() != n) {
                throw new BadInput(say("A row must have n = %d letters, not %d.", n, row.length()));
            }
        });
    }

    @Override
    public String exampleInput() {
        return "2, 3, [\"AAB\",\"AAC\"]";
    }

    @Override
    public List<Family> families() {
        return List.of(
                Family.of(2_000, "small boards", random -> fewLetters(random, side(random, 8), side(random, 8))),
                Family.of(100, "small cascades", random -> cascade(random, between(random, 4, 12), side(random, 6))),
                Family.of(
                        100,
                        "thin boards",
                        random -> random.nextBoolean()
                                ? fewLetters(random, SIDE, side(random, 3))
                                : fewLetters(random, side(random, 3), SIDE)),
                Family.of(
                        250,
                        "boards of every size",
                        random -> fewLetters(random, oftenAnEnd(random, 2, SIDE), oftenAnEnd(random, 2, SIDE))),
                Family.of(12, "long cascades", random -> cascade(random, SIDE, oftenAnEnd(random, 2, SIDE))),
                Family.atFullSize("the longest cascade", random -> cascade(random, SIDE, SIDE)),
                Family.atFullSize("every letter", random -> filled(random, SIDE, SIDE, alphabet(random), 45)),
                Family.atFullSize("two letters", random -> filled(random, SIDE, SIDE, letters(random, 2), 0)),
                Family.atFullSize("one letter", random -> filled(random, SIDE, SIDE, letters(random, 1), 0)));
    }

    private static int side(Random random, int most) {
        return between(random, 2, most);
    }

    /** With many letters hardly anything pops, and with only A and B no other is ever tried. */
    private static Object[] fewLetters(Random random, int m, int n) {
        return filled(random, m, n, letters(random, between(random, 2, 3)), random.nextInt(2) * 30);
    }

    /** So many blocks in a hundred copy a neighbour, which makes patches. */
    private static Object[] filled(Random random, int m, int n, String letters, int copies) {
        char[][] cells = new char[m][n];
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                cells[r][c] = letters.charAt(random.nextInt(letters.length()));
                if (r > 0 && random.nextInt(100) < copies) {
                    cells[r][c] = cells[r - 1][c];
                } else if (c > 0 && random.nextInt(100) < copies) {
                    cells[r][c] = cells[r][c - 1];
                }
            }
        }
        return input(Stream.of(cells).map(String::new));
    }

    private static Object[] cascade(Random random, int m, int n) {
        return input(Cascade.rows(random, m, n).stream());
    }

    private static String letters(Random random, int count) {
        return alphabet(random).substring(0, count);
    }

    private static String alphabet(Random random) {
        List<String> letters = new ArrayList<>(
                IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString).toList());
        Collections.shuffle(letters, random);
        return String.join("", letters);
    }

    @Override
    public Stream<Supplier<Object[]>> simpler(Object[] input) {
        String[] rows = (String[]) input[2];
        int n = rows[0].length();
        int[] letters = String.join("", rows).chars().distinct().toArray();
        return Cuts.inOrder(
                Cuts.pieces(rows.length, piece -> input(Stream.of(Cuts.without(rows, piece)))),
                Cuts.pieces(
                        n,
                        piece -> input(Stream.of(rows)
                                .map(row -> row.substring(0, piece.first()) + row.substring(piece.last() + 1)))),
                Stream.of(() -> afterOneRound(rows)),
                Cuts.each(letters.length, i -> Stream.of(() -> swapped(rows, (char) letters[i], (char) ('A' + i)))));
    }

    /** The board that the first round leaves, without its empty rows. Its gaps get letters that match nothing. */
    private static Object[] afterOneRound(String[] rows) {
        Reference rules = new Reference();
        char[][] cells = new Board(List.of(rows)).cells();
        rules.popMarked(cells, rules.findSquares(cells));
        rules.letFall(cells);
        List<String> left = Stream.of(cells)
                .map(String::new)
                .filter(row -> row.chars().anyMatch(block -> block != Reference.EMPTY))
                .toList();
        return left.isEmpty() ? input(Stream.of(rows)) : input(Cascade.filledUp(left).stream());
    }

    private static Object[] swapped(String[] rows, char one, char other) {
        return input(Stream.of(rows)
                .map(row ->
                        row.replace(one, Reference.EMPTY).replace(other, one).replace(Reference.EMPTY, other)));
    }

    private static Object[] input(Stream<String> rows) {
        String[] board = rows.toArray(String[]::new);
        return new Object[] {board.length, board[0].length(), board};
    }

    /** The answer is only a count. It points to a rule where it is the count after one of the right rounds. */
    @Override
    public Optional<String> brokenRule(Object[] input, @Nullable Object wrongAnswer, Optional<String> ofMistake) {
        List<Round> rounds = Round.byTheRules(new Board(List.of((String[]) input[2])));
        if (ofMistake.isPresent() || !(wrongAnswer instanceof Integer count)) {
            return ofMistake;
        }
        if (rounds.isEmpty() || count == 0) {
            return Optional.of("@game-square");
        }
        return Optional.of("@cascade")
                .filter(rule -> rounds.size() > 1 && count == rounds.get(0).count());
    }

    @Override
    public List<SlowProbe> slowProbes() {
        return List.of(new SlowProbe(
                Mistakes.EVERY_PATH,
                () -> input(IntStream.range(0, SIDE).mapToObj(r -> (r % 2 == 0 ? "A" : "B").repeat(SIDE))),
                () -> input(Collections.nCopies(SIDE, "A".repeat(SIDE)).stream())));
    }

    @Override
    public String summary(Object[] input) {
        return say("%d rows of %d blocks", input[0], input[1]);
    }

    @Override
    public Optional<String> steps(Object[] input, @Nullable Object wrongAnswer) {
        Board board = new Board(List.of((String[]) input[2]));
        List<Round> rounds = Round.byTheRules(board);
        int popped = rounds.stream().mapToInt(Round::count).sum();
        return Optional.of(Prose.withPicture("Given the board:", board.grid().draw())
                + "When the game is played\n"
                + (rounds.isEmpty()
                        ? "Then nothing pops\n"
                        : Prose.withPicture(
                                "Then %s blocks pop, leaving:".formatted(popped),
                                rounds.get(rounds.size() - 1).fallen().draw())));
    }
}
