package workbook.katas.pillars;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Frame;
import workbook.picture.Mismatch;
import workbook.text.BadInput;
import workbook.text.Rows;

/** The phrases of {@code features/pillars}. */
final class PillarsSteps {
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

    @ParameterType("(?:a|the) (pillar|beam) at \\( *(-?\\d+) *, *(-?\\d+) *\\)")
    Part part(String kind, String x, String y) {
        return Part.named(kind, Rows.number(x), Rows.number(y));
    }

    @Given("an empty wall of size {int}")
    void emptyWall(int size) {
        site = new Site(size);
        given = List.of();
        givenCommands = 0;
        checked = null;
        takenOut = null;
        listed = null;
    }

    @Given("a wall of size {int} holding:")
    void drawnWall(int size, String picture) {
        emptyWall(size);
        site = Site.holding(size, WallReader.read(picture, size));
        given = site.wall().parts();
        givenCommands = site.commands().size();
    }

    @When("I try to build {part}")
    void tryToBuild(Part part) {
        site().add(new Command(part, true));
    }

    @When("I try to remove {part}")
    void tryToRemove(Part part) {
        site().add(new Command(part, false));
    }

    @When("I try these commands:")
    void tryCommands(DataTable table) {
        Site target = site();
        Rows.read(
                table.cells(),
                Command.HEADER,
                row -> target.add(Command.named(row.get(0), part(row.get(1), row.get(2), row.get(3)))));
    }

    @Then("the wall holds:")
    void wallHolds(String picture) {
        requireAnswer(WallReader.read(picture, site().wall().n));
    }

    @Then("the wall is unchanged")
    void wallIsUnchanged() {
        requireAnswer(site().wallAfter(givenCommands).parts());
    }

    @Then("the wall is empty")
    void wallIsEmpty() {
        requireAnswer(List.of());
    }

    @Then("the answer lists, in this order:")
    void answerLists(DataTable table) {
        List<Part> expected = parts(table);
        listed = requireAnswer(expected);
        Answer.requireSameOrder(expected, listed);
    }

    @When("I check the support of {part}")
    void checkSupport(Part part) {
        checked = part.inside(site().wall().n);
    }

    @Then("it is supported")
    void isSupported() {
        requireSupport(true);
    }

    @Then("it has no support")
    void hasNoSupport() {
        requireSupport(false);
    }

    @When("I list the parts")
    void listParts() {
        Wall wall = site().wall().copy();
        listed = Answer.read(solver.listParts(wall.pillars, wall.beams), wall.n);
    }

    @Then("the list reads:")
    void listReads(DataTable table) {
        requireList(parts(table));
    }

    @Then("the list is empty")
    void listIsEmpty() {
        requireList(List.of());
    }

    @When("I take out {part} and look around it")
    void takeOut(Part part) {
        if (!site().wall().has(part.inside(site().wall().n))) {
            throw new BadInput("There is no " + part + ". Take out a part that stands.");
        }
        takenOut = part;
    }

    @Then("every part nearby is still supported")
    void isStable() {
        requireStable(true);
    }

    @Then("a part nearby has lost its support")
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
        Part part = BadInput.unlessGiven(checked, "When I check the support of a pillar at (0, 0)");
        Wall wall = site().wall().copy();
        boolean actual = part.isPillar()
                ? solver.isPillarSupported(wall.pillars, wall.beams, part.x(), part.y())
                : solver.isBeamSupported(wall.pillars, wall.beams, part.x(), part.y());
        if (actual != expected) {
            String truth = expected ? " is supported" : " has no support";
            throw WallDiff.about(
                    part,
                    site().wall().parts(),
                    "A " + part + truth + ", but yours returned " + actual + ".",
                    actual ? "it is supported" : "it has no support");
        }
    }

    private void requireList(List<Part> expected) {
        List<Part> actual = BadInput.unlessGiven(listed, "When I list the parts");
        if (!WallDiff.same(expected, actual)) {
            throw WallDiff.of("", site().wall(), expected, actual);
        }
        Answer.requireSameOrder(expected, actual);
    }

    private void requireStable(boolean expected) {
        Part part = BadInput.unlessGiven(takenOut, "When I take out the pillar at (0, 0) and look around it");
        Wall wall = site().wall().without(part);
        Wall theirs = wall.copy();
        boolean actual = solver.isStableAround(theirs.pillars, theirs.beams, part.x(), part.y());
        if (actual != expected) {
            List<Part> floating = wall.floating();
            String truth = floating.isEmpty() ? "every part is supported" : WallDiff.some(floating) + " would float";
            throw WallDiff.about(
                    part,
                    wall.parts(),
                    "Without the " + part + ", " + truth + ", but yours returned " + actual + ".",
                    actual ? "every part nearby is still supported" : "a part nearby has lost its support");
        }
    }

    private List<Part> parts(DataTable table) {
        int size = site().wall().n;
        List<Part> parts = Rows.read(
                table.cells(),
                Part.HEADER,
                row -> part(row.get(0), row.get(1), row.get(2)).inside(size));
        if (Set.copyOf(parts).size() < parts.size()) {
            throw new BadInput("The table names a part twice. List each part once.");
        }
        return parts;
    }

    private Site site() {
        return BadInput.unlessGiven(site, "Given an empty wall of size 5");
    }
}
