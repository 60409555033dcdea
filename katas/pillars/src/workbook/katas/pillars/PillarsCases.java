package workbook.katas.pillars;

import static workbook.kata.parts.Family.between;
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
import workbook.picture.Span;
import workbook.text.Prose;

/** The inputs with which {@code kata check} hunts. */
final class PillarsCases implements Cases, ScenarioWriter {
    private static final int N = Wall.LARGEST;
    private static final int MOST = Site.MOST_COMMANDS;
    private static final int COMMANDS_DRAWN = 40;

    @Override
    public void checkLimits(Object[] arguments) {
        Site.of((int) arguments[0], (int[][]) arguments[1]);
    }

    @Override
    public String exampleInput() {
        return "5, [[0,0,0,1],[0,1,1,1]]";
    }

    @Override
    public List<Family> families() {
        Span whole = new Span(0, N);
        return List.of(
                Family.of(2_000, "small walls", PillarsCases::small),
                Family.of(150, "walls of every size", random -> scattered(random, between(random, 8, N), 3)),
                Family.of(30, "crowded walls", random -> crowded(random, between(random, 5, 24), 400, 15)),
                Family.of(40, "edges of the largest wall", random -> scattered(random, N, 2)),
                Family.of(
                        60,
                        "corners of the largest wall",
                        random -> new CommandGenerator(random, N, MOST)
                                .workIn(end(random), end(random), 30)
                                .input()),
                Family.of(
                        10,
                        "bare bridges",
                        random -> new CommandGenerator(random, N, MOST)
                                .bridge(whole, between(random, 1, 2))
                                .input()),
                Family.of(
                        4,
                        "bridges across the largest wall",
                        random -> new CommandGenerator(random, N, MOST)
                                .bridge(whole, between(random, 1, 2))
                                .work(whole, new Span(0, 3), 200, 50)
                                .input()),
                Family.atFullSize("the most commands on the smallest wall", random -> crowded(random, 5, MOST, 30)),
                Family.atFullSize("the most parts", PillarsCases::onlyTowers),
                Family.atFullSize(
                        "the most parts, then removals",
                        random -> new CommandGenerator(random, N, MOST)
                                .work(whole, new Span(0, 6), MOST * 6 / 10, 0)
                                .work(whole, new Span(0, 6), MOST, 100)
                                .input()),
                Family.atFullSize(
                        "towers to the top",
                        random -> new CommandGenerator(random, N, MOST)
                                .bridge(new Span(0, 2), N)
                                .workSomewhere(MOST / 4)
                                .tower(N, N)
                                .work(new Span(N - 3, N), new Span(N - 3, N), MOST, 30)
                                .input()));
    }

    private static Object[] small(Random random) {
        return new CommandGenerator(random, between(random, 5, 6), 80)
                .workSomewhere(between(random, 0, 30))
                .input();
    }

    private static Object[] scattered(Random random, int n, int areas) {
        CommandGenerator generator = new CommandGenerator(random, n, MOST);
        for (int i = 0; i < areas; i++) {
            generator.workSomewhere(between(random, 5, 40));
        }
        return generator.input();
    }

    private static Span end(Random random) {
        return random.nextInt(3) == 0 ? new Span(0, 2) : new Span(N - 2, N);
    }

    private static Object[] onlyTowers(Random random) {
        CommandGenerator generator = new CommandGenerator(random, N, MOST);
        for (int x = N; x >= 0; x--) {
            generator.tower(x, between(random, 10, 30));
        }
        return generator.input();
    }

    private static Object[] crowded(Random random, int n, int commands, int removals) {
        return new CommandGenerator(random, n, commands)
                .work(new Span(0, n), new Span(0, n), commands, removals)
                .input();
    }

    @Override
    public Stream<Supplier<Object[]>> simpler(Object[] input) {
        return new Simpler((int) input[0], site(input).commands()).inputs();
    }

    @Override
    public String summary(Object[] input) {
        return say("%s on a wall of size %d", Prose.count(((int[][]) input[1]).length, "command"), input[0]);
    }

    @Override
    public Optional<String> steps(Object[] input, @Nullable Object wrongAnswer) {
        Site site = site(input);
        if (site.commands().size() > COMMANDS_DRAWN) {
            return Optional.empty();
        }
        List<List<String>> commands =
                site.commands().stream().map(Command::cells).toList();
        return Optional.of("Given an empty wall of size " + input[0] + "\n"
                + Prose.withTable("When I try these commands:", Command.HEADER, commands)
                + outcome(site.wall(), wrongAnswer));
    }

    @Override
    public List<Object[]> beginnings(Object[] input) {
        int[][] commands = (int[][]) input[1];
        return IntStream.range(1, commands.length)
                .mapToObj(count -> new Object[] {input[0], Arrays.copyOf(commands, count)})
                .toList();
    }

    @Override
    public Optional<String> brokenRule(Object[] input, @Nullable Object wrongAnswer, Optional<String> ofMistake) {
        List<String> broken = BrokenRules.by((int[][]) wrongAnswer, site(input));
        return ofMistake.filter(broken::contains).or(() -> broken.stream().findFirst());
    }

    /** A picture cannot show the order of the parts, nor parts that stand far apart. */
    private static String outcome(Wall wall, @Nullable Object wrongAnswer) {
        List<Part> parts = wall.parts();
        if (parts.isEmpty()) {
            return "Then the wall is empty\n";
        }
        boolean onlyOrder = wrongAnswer instanceof int[][] rows && Answer.holdsJust(parts, rows, wall.n);
        return onlyOrder || WallPicture.framing(parts).xs().length() > PillarsPictures.JOINTS_ACROSS
                ? Prose.withTable(
                        "Then the answer lists, in this order:",
                        Part.HEADER,
                        parts.stream().map(Part::cells).toList())
                : Prose.withPicture("Then the wall holds:", wall.picture());
    }

    private static Site site(Object[] input) {
        return Site.of((int) input[0], (int[][]) input[1]);
    }
}
