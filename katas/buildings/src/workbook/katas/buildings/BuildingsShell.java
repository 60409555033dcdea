package workbook.katas.buildings;

import static workbook.text.Translations.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import workbook.kata.parts.Example;
import workbook.kata.parts.JshellHelpers;
import workbook.picture.Drawn;
import workbook.picture.Grid;
import workbook.text.BadInput;
import workbook.text.Rows;

/** The kata at the JShell prompt: the reference's methods, with a message in place of an exception for a bad argument. */
public final class BuildingsShell implements JshellHelpers {
    private static final String HELP = """
            grid("5 5", "5 3")  grid(rows, columns)  grid(example(...))   has .cells
            attack(r1, c1, r2, c2, degree)  heal(...)  skills(example(...))
            markCorners(marks, skill)   sweepRows(marks)   sweepColumns(marks)   swept(marks)
            durabilityAfter(board, skills)   solution(board, skills)
            plainLoop(board, skills)   siege(1000), a full-size input to time them on""";

    private static final Reference REFERENCE = new Reference();

    private BuildingsShell() {}

    @Override
    public String help() {
        return say(HELP);
    }

    @Override
    public String loader() {
        return "grid";
    }

    /** A picture of any numbers, given as one text or line by line. */
    public static Drawn<int[][]> grid(String... picture) {
        return drawn(Board.numbers(String.join("\n", picture)));
    }

    /** All zeros. */
    public static Drawn<int[][]> grid(int rows, int columns) {
        BadInput.unlessWithin(rows, 1, 1_001, "The number of rows");
        BadInput.unlessWithin(columns, 1, 1_001, "The number of columns");
        return drawn(new int[rows][columns]);
    }

    /** The scenario's board, or its marks, as given. */
    public static Drawn<int[][]> grid(Example example) {
        return drawn(example.steps(BuildingsSteps.class).givenGrid());
    }

    public static int[][] skills(Example example) {
        return example.steps(BuildingsSteps.class).skillRows();
    }

    public static int[] attack(int r1, int c1, int r2, int c2, int degree) {
        return new Skill(Skill.typeNamed("attack"), r1, c1, r2, c2, degree).row();
    }

    public static int[] heal(int r1, int c1, int r2, int c2, int degree) {
        return new Skill(Skill.typeNamed("heal"), r1, c1, r2, c2, degree).row();
    }

    public static void markCorners(int[][] marks, int[] skill) {
        Rows.requireRectangle("marks", marks);
        Rows.requireNoNull("skill", new int[][] {skill});
        try {
            REFERENCE.markCorners(
                    marks,
                    Skill.of(skill)
                            .within(marks.length - 1, marks[0].length - 1)
                            .row());
        } catch (BadInput bad) {
            throw new BadInput(bad.getMessage() + " " + say("The last row and column of the marks are spare."));
        }
    }

    public static void sweepRows(int[][] marks) {
        REFERENCE.sweepRows(Rows.requireRectangle("marks", marks));
    }

    public static void sweepColumns(int[][] marks) {
        REFERENCE.sweepColumns(Rows.requireRectangle("marks", marks));
    }

    /** What both sweeps would make of the marks, which stay as they are. */
    public static Drawn<int[][]> swept(int[][] marks) {
        int[][] changes = Board.copy(Rows.requireRectangle("marks", marks));
        REFERENCE.sweepRows(changes);
        REFERENCE.sweepColumns(changes);
        return drawn(changes);
    }

    public static int[][] durabilityAfter(int[][] board, int[]... skills) {
        check(board, skills);
        return REFERENCE.durabilityAfter(board, skills);
    }

    public static int solution(int[][] board, int[]... skill) {
        check(board, skill);
        return REFERENCE.solution(board, skill);
    }

    /** The same answer the slow way, visiting every building of every skill. */
    public static int plainLoop(int[][] board, int[]... skills) {
        check(board, skills);
        return REFERENCE.countStanding(Board.cellByCell(board, skills, (start, now, change) -> now + change));
    }

    /** The largest board, all of durability 1, which is attacked and healed whole by 1, in turn. */
    public static Siege siege(int skills) {
        Skill.checkCount(skills);
        return new Siege(skills);
    }

    /** An input too large to print. */
    public static final class Siege {
        public final int[][] board = new int[1_000][1_000];
        public final int[][] skills;

        private Siege(int count) {
            Arrays.stream(board).forEach(row -> Arrays.fill(row, 1));
            skills = IntStream.range(0, count)
                    .mapToObj(i -> i % 2 == 0 ? attack(0, 0, 999, 999, 1) : heal(0, 0, 999, 999, 1))
                    .toArray(int[][]::new);
        }

        @Override
        public String toString() {
            return say("1,000,000 buildings and %,d skills", skills.length);
        }
    }

    static String draw(List<Object> arrays) {
        return asGrid(arrays.get(0))
                .filter(alone -> arrays.size() == 1)
                .orElseThrow(() -> new BadInput(say("Here show draws one int[][] or int[].")))
                .draw();
    }

    static Optional<Grid> asGrid(Object array) {
        if (array instanceof int[][] rows) {
            return Optional.of(Grid.of(rows));
        }
        return array instanceof int[] row ? Optional.of(Grid.of(new int[][] {row})) : Optional.empty();
    }

    private static void check(int[][] board, int[][] skills) {
        new BuildingsCases()
                .checkLimits(
                        new Object[] {Rows.requireRectangle("board", board), Rows.requireNoNull("skills", skills)});
    }

    private static Drawn<int[][]> drawn(int[][] cells) {
        return new Drawn<>(cells, grid -> Grid.of(grid).draw());
    }
}
