package workbook.katas.pillars;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Mismatch;

/** The rules that a wrong answer breaks at the last command of its input, the one that fits best first. */
final class BrokenRules {
    private final List<Command> commands;
    private final Command last;
    private final Part part;
    private final Wall before;
    private final Wall after;
    private final List<String> tags = new ArrayList<>();

    private BrokenRules(Site site) {
        commands = site.commands();
        last = commands.get(commands.size() - 1);
        part = last.part();
        before = site.wallAfter(commands.size() - 1);
        after = site.wall();
    }

    static List<String> by(int @Nullable [][] answer, Site site) {
        List<Part> actual;
        try {
            actual = answer == null ? List.of() : Answer.read(answer, site.wall().n);
        } catch (Mismatch malformed) {
            return List.of("@list-every-part");
        }
        BrokenRules broken = new BrokenRules(site);
        broken.compare(actual);
        return broken.tags;
    }

    private void compare(List<Part> actual) {
        List<Part> expected = after.parts();
        if (WallDiff.same(expected, actual)) {
            add(!expected.equals(actual), sameJoints(expected, actual) ? "@answer-pillar-first" : "@answer-by-joint");
        } else if (actual.contains(part) == after.has(part)) {
            anotherPart(
                    expected.stream().filter(other -> !actual.contains(other)).toList());
        } else if (last.builds()) {
            wrongBuild();
        } else if (after.has(part)) {
            wrongRemoval(before.without(part).floating());
        } else {
            wrongRefusal();
        }
    }

    private void wrongBuild() {
        boolean stands = after.has(part);
        add(part.endX() == after.n, "@build-right-edge");
        add(part.endY() == after.n, "@build-top-edge");
        add(!stands && isHeldByAbsent(false), "@removed-is-gone");
        add(!stands && isHeldByAbsent(true), "@ignored-build");
        add(stands && commands.contains(new Command(part, false)), "@removed-is-gone");
        if (part.isPillar()) {
            boolean onPillar = part.y() == 0 || before.has(Part.pillar(part.x(), part.y() - 1));
            add(!stands || onPillar, "@build-pillar");
            add(!stands || !onPillar, "@build-pillar-on-beam");
        } else {
            boolean onPillar = before.has(Part.pillar(part.x(), part.y() - 1))
                    || before.has(Part.pillar(part.x() + 1, part.y() - 1));
            boolean besideBeam =
                    Dependent.on(part).stream().anyMatch(next -> !next.at(part).isPillar() && isThere(next));
            add(!onPillar && besideBeam, "@build-beam-between-beams");
            add(!stands || onPillar, "@build-beam-on-pillar");
            add(!stands && part.y() == 1, "@build-near-floor");
        }
        add(stands && before.has(part.otherKind()), "@shared-joint");
        add(part.x() == 0, "@build-left-edge");
    }

    /** Whether the last part would stand if the parts of earlier builds, or of earlier removals, were there. */
    private boolean isHeldByAbsent(boolean builds) {
        Stream<Part> absent =
                commands.stream().filter(command -> command.builds() == builds).map(Command::part);
        return new Wall(after.n, Stream.concat(before.parts().stream(), absent).toList()).supports(part);
    }

    private void wrongRemoval(List<Part> floating) {
        add(floating.stream().anyMatch(other -> other.x() == after.n), "@remove-right-edge");
        add(floating.stream().anyMatch(other -> other.y() == after.n), "@remove-top-edge");
        for (Dependent dependent : Dependent.on(part)) {
            add(floating.contains(dependent.at(part)), dependent.rule());
        }
        add(floating.stream().anyMatch(other -> other.endX() == after.n), "@remove-right-edge");
        add(floating.stream().anyMatch(other -> other.x() == 0), "@remove-left-edge");
    }

    private void wrongRefusal() {
        add(part.endX() == after.n || part.endY() == after.n, "@remove-at-edge");
        tags.add(Dependent.on(part).stream().anyMatch(this::isThere) ? "@remove-spare-support" : "@remove-free-part");
        add(part.x() == 0 || part.y() == 0, "@remove-at-edge");
    }

    /** The last command had the right effect on its own part, but the answer is wrong somewhere else. */
    private void anotherPart(List<Part> missing) {
        add(last.builds() && !after.has(part), "@ignored-build");
        add(!last.builds() && after.has(part), "@roll-back");
        add(missing.contains(part.otherKind()), "@shared-joint");
        add(!missing.isEmpty(), "@list-every-part");
    }

    private boolean isThere(Dependent dependent) {
        return dependent.at(part).fits(after.n) && before.has(dependent.at(part));
    }

    private static boolean sameJoints(List<Part> these, List<Part> those) {
        return IntStream.range(0, these.size())
                .allMatch(i -> these.get(i).x() == those.get(i).x()
                        && these.get(i).y() == those.get(i).y());
    }

    private void add(boolean isBroken, String tag) {
        if (isBroken) {
            tags.add(tag);
        }
    }
}
