package workbook.katas.pillars;

import static workbook.text.Translations.say;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Frame;
import workbook.picture.Mismatch;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.Rows;

/** The phrases of {@code features/pillars}. */
final class PillarsSteps {
    private static final String JOINT = "\\( *-?\\d+ *, *-?\\d+ *\\)";
    private static final Pattern KIND = Pattern.compile("pillar|beam|기둥|보");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private final Methods solver;
    private @Nullable Site site;
    private List<Part> given = List.of();
    private int givenCommands;
    private @Nullable Part checked;
    private @Nullable Part takenOut;
    private @Nullable List<Part> listed;

    PillarsSteps(Methods solver) {
        this.solver = solver;
    }

    /** English names the kind before the joint, and Korean names it after the joint. */
    @ParameterType("(?:a|the) (?:pillar|beam) at " + JOINT + "|" + JOINT + "의 (?:기둥|보)")
    Part part(String words) {
        List<String> joint = found(NUMBER, words);
        return named(found(KIND, words).get(0), joint.get(0), joint.get(1));
    }

    private static List<String> found(Pattern pattern, String words) {
        return pattern.matcher(words).results().map(MatchResult::group).toList();
    }

    private static Part named(String kind, String x, String y) {
        return Part.named(kind, Rows.number(x), Rows.number(y));
    }

    @Given("an empty wall of size {int}")
    @Given("크기가 {int}인 빈 벽면이 있다")
    void emptyWall(int size) {
        site = new Site(size);
        given = List.of();
        givenCommands = 0;
        checked = null;
        takenOut = null;
        listed = null;
    }

    @Given("a wall of size {int} holding:")
    @Given("크기가 {int}인 벽면이 다음과 같다:")
    void drawnWall(int size, String picture) {
        emptyWall(size);
        site = Site.holding(size, WallReader.read(picture, size));
        given = site.wall().parts();
        givenCommands = site.commands().size();
    }

    @When("I try to build {part}")
    @When("{part}을/를 설치해 본다")
    void tryToBuild(Part part) {
        site().add(new Command(part, true));
    }

    @When("I try to remove {part}")
    @When("{part}을/를 삭제해 본다")
    void tryToRemove(Part part) {
        site().add(new Command(part, false));
    }

    @When("I try these commands:")
    @When("다음 명령을 차례로 실행해 본다:")
    void tryCommands(DataTable table) {
        Site target = site();
        Rows.read(
                table.cells(),
                isKorean(table) ? Command.KOREAN_HEADER : Command.HEADER,
                row -> target.add(Command.named(row.get(0), named(row.get(1), row.get(2), row.get(3)))));
    }

    @Then("the wall holds:")
    @Then("벽면은 다음과 같다:")
    void wallHolds(String picture) {
        requireAnswer(WallReader.read(picture, site().wall().n));
    }

    @Then("the wall is unchanged")
    @Then("벽면은 그대로다")
    void wallIsUnchanged() {
        requireAnswer(site().wallAfter(givenCommands).parts());
    }

    @Then("the wall is empty")
    @Then("벽면은 비어 있다")
    void wallIsEmpty() {
        requireAnswer(List.of());
    }

    @Then("the answer lists, in this order:")
    @Then("답은 순서대로 다음과 같다:")
    void answerLists(DataTable table) {
        List<Part> expected = parts(table);
        listed = requireAnswer(expected);
        Answer.requireSameOrder(expected, listed);
    }

    @When("I check the support of {part}")
    @When("{part}에 받침이 있는지 확인한다")
    void checkSupport(Part part) {
        checked = part.inside(site().wall().n);
    }

    @Then("it is supported")
    @Then("받침이 있다")
    void isSupported() {
        requireSupport(true);
    }

    @Then("it has no support")
    @Then("받침이 없다")
    void hasNoSupport() {
        requireSupport(false);
    }

    @When("I list the parts")
    @When("구조물을 나열한다")
    void listParts() {
        Wall wall = site().wall().copy();
        listed = Answer.read(solver.listParts(wall.pillars, wall.beams), wall.n);
    }

    @Then("the list reads:")
    @Then("목록은 다음과 같다:")
    void listReads(DataTable table) {
        requireList(parts(table));
    }

    @Then("the list is empty")
    @Then("목록은 비어 있다")
    void listIsEmpty() {
        requireList(List.of());
    }

    @When("I take out {part} and look around it")
    @When("{part}을/를 빼고 주변을 살핀다")
    void takeOut(Part part) {
        if (!site().wall().has(part.inside(site().wall().n))) {
            throw new BadInput(say("There is no %s. Take out a part that stands.", part));
        }
        takenOut = part;
    }

    @Then("every part nearby is still supported")
    @Then("주변 구조물에 모두 받침이 남아 있다")
    void isStable() {
        requireStable(true);
    }

    @Then("a part nearby has lost its support")
    @Then("주변에 받침을 잃은 구조물이 있다")
    void isUnstable() {
        requireStable(false);
    }

    List<Frame> frames() {
        List<Command> own =
                site().commands().subList(given.size(), site().commands().size());
        List<Part> spokenOf = Stream.concat(
                        own.stream().map(Command::part),
                        Stream.of(checked, takenOut).filter(Objects::nonNull))
                .toList();
        Frames frames = new Frames(givenWall(), spokenOf);
        frames.obey(own);
        Optional.ofNullable(checked).ifPresent(frames::checkSupport);
        Optional.ofNullable(takenOut).ifPresent(frames::takeOut);
        if (listed != null) {
            frames.list();
        }
        return frames.all();
    }

    Wall givenWall() {
        return new Wall(site().wall().n, given);
    }

    int[][] buildFrame() {
        return Command.rows(site().commands());
    }

    /** Order aside: that has a rule of its own, and a fault in it should be blamed there. */
    private List<Part> requireAnswer(List<Part> expected) {
        List<Part> actual = site().answerAfter(site().commands().size(), solver);
        if (WallDiff.same(expected, actual)) {
            givenCommands = site().commands().size(); // any further steps start from this wall
            return actual;
        }
        boolean rulesAgree = WallDiff.same(expected, site().wall().parts());
        Optional<Mismatch> narrowed =
                rulesAgree ? WallDiff.atOneCommand(site(), givenCommands, solver) : Optional.empty();
        throw narrowed.orElseGet(() -> WallDiff.of("", site().wallAfter(givenCommands), expected, actual));
    }

    private void requireSupport(boolean expected) {
        Part part = BadInput.unlessGiven(checked, say("When I check the support of a pillar at (0, 0)"));
        Wall wall = site().wall().copy();
        boolean actual = part.isPillar()
                ? solver.isPillarSupported(wall.pillars, wall.beams, part.x(), part.y())
                : solver.isBeamSupported(wall.pillars, wall.beams, part.x(), part.y());
        if (actual != expected) {
            String sentence = expected
                    ? say("A %s is supported, but yours returned %s.", part, actual)
                    : say("A %s has no support, but yours returned %s.", part, actual);
            throw WallDiff.about(
                    part, site().wall().parts(), sentence, say(actual ? "it is supported" : "it has no support"));
        }
    }

    private void requireList(List<Part> expected) {
        List<Part> actual = BadInput.unlessGiven(listed, say("When I list the parts"));
        if (!WallDiff.same(expected, actual)) {
            throw WallDiff.of("", site().wall(), expected, actual);
        }
        Answer.requireSameOrder(expected, actual);
    }

    private void requireStable(boolean expected) {
        Part part = BadInput.unlessGiven(takenOut, say("When I take out the pillar at (0, 0) and look around it"));
        Wall wall = site().wall().without(part);
        Wall theirs = wall.copy();
        boolean actual = solver.isStableAround(theirs.pillars, theirs.beams, part.x(), part.y());
        if (actual != expected) {
            List<Part> floating = wall.floating();
            String sentence = floating.isEmpty()
                    ? say("Without the %s, every part is supported, but yours returned %s.", part, actual)
                    : say(
                            "Without the %s, %s would float, but yours returned %s.",
                            part, WallDiff.some(floating), actual);
            throw WallDiff.about(
                    part,
                    wall.parts(),
                    sentence,
                    say(actual ? "every part nearby is still supported" : "a part nearby has lost its support"));
        }
    }

    private List<Part> parts(DataTable table) {
        int size = site().wall().n;
        List<Part> parts = Rows.read(
                table.cells(),
                isKorean(table) ? Part.KOREAN_HEADER : Part.HEADER,
                row -> named(row.get(0), row.get(1), row.get(2)).inside(size));
        if (Set.copyOf(parts).size() < parts.size()) {
            throw new BadInput(say("The table names a part twice. List each part once."));
        }
        return parts;
    }

    private static boolean isKorean(DataTable table) {
        return Language.of(table.row(0).toString()) == Language.KOREAN;
    }

    private Site site() {
        return BadInput.unlessGiven(site, say("Given an empty wall of size 5"));
    }
}
