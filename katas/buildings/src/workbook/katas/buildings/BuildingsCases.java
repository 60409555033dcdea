package workbook.katas.buildings;

import static workbook.kata.parts.Family.between;
import static workbook.kata.parts.Family.oftenAnEnd;
import static workbook.katas.buildings.Reference.ATTACK;
import static workbook.katas.buildings.Skill.HEAL;
import static workbook.katas.buildings.Skill.STRONGEST;
import static workbook.text.Translations.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.parts.Cases;
import workbook.kata.parts.Family;
import workbook.kata.parts.ScenarioWriter;
import workbook.kata.parts.SlowProbe;
import workbook.picture.Grid;
import workbook.text.Prose;
import workbook.text.Rows;

/** The inputs with which {@code kata check} hunts. */
final class BuildingsCases implements Cases, ScenarioWriter {
    private static final int SIDE = Board.LARGEST;
    private static final int MOST = Skill.MOST;
    private static final int SIDE_DRAWN = 12;
    private static final int SKILLS_DRAWN = 100;

    /** Those that plain loops can finish come first, so that a solver that is both slow and wrong is called wrong. */
    @Override
    public void checkLimits(Object[] arguments) {
        int[][] board = (int[][]) arguments[0];
        int[][] skills = (int[][]) arguments[1];
        Board.check(board);
        Skill.checkCount(skills.length);
        Rows.check("skill", skills, row -> Skill.of(row).within(board.length, board[0].length));
    }

    @Override
    public String exampleInput() {
        return "[[1,2],[3,4]], [[1,0,0,1,1,2]]";
    }

    @Override
    public List<Family> families() {
        return List.of(
                Family.of(2_000, "small boards", BuildingsCases::small),
                Family.of(
                        200, "the largest values", random -> sized(random, 2, 2).strongest(between(random, 1, 4))),
                Family.of(100, "middle-sized boards", random -> busy(random, 60, 300)),
                Family.of(16, "long rows", random -> sized(random, 2, SIDE).close(between(random, 1, 6), STRONGEST)),
                Family.of(16, "long columns", random -> sized(random, SIDE, 2).close(between(random, 1, 6), STRONGEST)),
                Family.of(
                        10,
                        "skills piled on one spot",
                        random -> spot(random).piled(between(random, 60, 3_000), between(random, ATTACK, HEAL))),
                Family.of(3, "large boards", random -> busy(random, 400, 200)),
                Family.of(1, "the largest board", random -> largest(random).undone(3, () -> 0)),
                Family.of(1, "the most attacks", random -> spot(random).piled(MOST, ATTACK)),
                Family.of(1, "the most heals", random -> spot(random).piled(MOST, HEAL)),
                Family.of(
                        1,
                        "the most attacks, all but healed",
                        random -> spot(random).seesaw(MOST, STRONGEST - 1, 0)),
                Family.atFullSize(
                        "skills of every shape", random -> largest(random).undone(MOST, () -> random.nextInt(2))),
                Family.atFullSize(
                        "skills that cover the board", random -> largest(random).seesaw(MOST, STRONGEST - 1, 1)));
    }

    private static Object[] small(Random random) {
        Battle battle = sized(random, 6, 6);
        int count = between(random, 1, 8);
        int mostDegree = random.nextBoolean() ? 3 : STRONGEST;
        return random.nextInt(3) == 0 ? battle.byChance(count, mostDegree) : battle.close(count, mostDegree);
    }

    private static Object[] busy(Random random, int mostSide, int mostSkills) {
        int end = random.nextInt(2);
        return sized(random, mostSide, mostSide).undone(between(random, 1, mostSkills), () -> end);
    }

    /** Seldom square, which would hide rows taken for columns. */
    private static Battle sized(Random random, int mostRows, int mostColumns) {
        return new Battle(random, oftenAnEnd(random, 1, mostRows), oftenAnEnd(random, 1, mostColumns));
    }

    private static Battle spot(Random random) {
        return new Battle(random, 2, 40);
    }

    private static Battle largest(Random random) {
        return new Battle(random, SIDE, SIDE);
    }

    @Override
    public List<SlowProbe> slowProbes() {
        return List.of(
                new SlowProbe(Mistakes.PLAIN_LOOPS, () -> attacks(MOST / 5, 1), () -> attacks(MOST / 5, SIDE)),
                new SlowProbe(OtherMistakes.EVERY_SKILL, () -> attacks(1, 1), () -> attacks(MOST / 5, 1)));
    }

    private static Object[] attacks(int count, int side) {
        int[][] board = new int[SIDE][SIDE];
        Stream.of(board).forEach(row -> Arrays.fill(row, 1));
        int[][] skills = new int[count][];
        Arrays.setAll(skills, i -> new int[] {ATTACK, 0, 0, side - 1, side - 1, 1});
        return new Object[] {board, skills};
    }

    @Override
    public Stream<Supplier<Object[]>> simpler(Object[] input) {
        return new Simpler((int[][]) input[0], (int[][]) input[1]).inputs();
    }

    @Override
    public String summary(Object[] input) {
        int[][] board = (int[][]) input[0];
        return say(
                board[0].length == 1 ? "%s on %s of %,d building" : "%s on %s of %,d buildings",
                Prose.count(((int[][]) input[1]).length, "skill"),
                Prose.count(board.length, "row"),
                board[0].length);
    }

    @Override
    public Optional<String> steps(Object[] input, @Nullable Object wrongAnswer) {
        int[][] board = (int[][]) input[0];
        int[][] skills = (int[][]) input[1];
        boolean drawn = board.length <= SIDE_DRAWN && board[0].length <= SIDE_DRAWN;
        boolean even = Stream.of(board).flatMapToInt(IntStream::of).allMatch(durability -> durability == board[0][0]);
        if (skills.length > SKILLS_DRAWN || !(drawn || even)) {
            return Optional.empty();
        }
        Reference rules = new Reference();
        int standing = rules.solution(board, skills);
        String stand = inEnglish(standing, "building") + (standing == 1 ? " stands" : " stand");
        if (!drawn) {
            return Optional.of("Given %s of %s, each with durability %s\n"
                            .formatted(
                                    inEnglish(board.length, "row"), inEnglish(board[0].length, "building"), board[0][0])
                    + when(skills) + "Then " + stand + "\n");
        }
        return Optional.of(Prose.withPicture(
                        "Given buildings with durability:", Grid.of(board).draw())
                + when(skills)
                + Prose.withPicture(
                        "Then %s, with durability:".formatted(stand),
                        Grid.of(rules.durabilityAfter(board, skills)).draw()));
    }

    private static String when(int[][] skills) {
        return skills.length == 1
                ? "When I use " + Skill.of(skills[0]) + "\n"
                : Prose.withTable(
                        "When I use these skills:",
                        Skill.HEADER,
                        Stream.of(skills).map(row -> Skill.of(row).cells()).toList());
    }

    /** Steps are always written in English, and the engine translates them. */
    private static String inEnglish(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
