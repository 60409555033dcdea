package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.List;
import workbook.kata.parts.Example;
import workbook.kata.parts.JshellHelpers;
import workbook.picture.Mismatch;
import workbook.text.BadInput;
import workbook.text.Rows;

/** The kata at the JShell prompt: the reference's methods, with a message in place of an exception for a bad argument. */
public final class PillarsShell implements JshellHelpers {
    public static final int PILLAR = Reference.PILLAR;
    public static final int BEAM = Reference.BEAM;

    private static final String HELP = """
            wall(5)   wall(5, picture)   wall(example(...))   commands(example(...))
            floating(wall)   show(answer)   solution(n, build_frame)
            %s
              isPillarSupported(..., x, y)    isBeamSupported(..., x, y)
              tryToBuild(..., x, y, PILLAR)   tryToRemove(..., x, y, BEAM)
              isStableAround(..., x, y)       listParts(...)   show(...)""";

    private static final Reference REFERENCE = new Reference();

    private PillarsShell() {}

    @Override
    public String help() {
        return HELP.formatted(say("In these, the dots stand for: %s", "wall.pillars, wall.beams"));
    }

    @Override
    public String loader() {
        return "wall";
    }

    /** A wall of size n: empty, or holding a picture given as one text or line by line. It need not be stable. */
    public static Wall wall(int n, String... picture) {
        Wall empty = new Wall(n, List.of());
        return picture.length == 0 ? empty : new Wall(n, WallReader.read(String.join("\n", picture), n));
    }

    /** The scenario's wall as it is given, before any command. */
    public static Wall wall(Example example) {
        return example.steps(PillarsSteps.class).givenWall();
    }

    /** The commands that put up the given wall, and then the scenario's own. */
    public static int[][] commands(Example example) {
        return example.steps(PillarsSteps.class).buildFrame();
    }

    /** Every part without support, anywhere on the wall. */
    public static List<String> floating(Wall wall) {
        return wall.floating().stream().map(Part::toString).toList();
    }

    public static boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
        Wall wall = Wall.over(pillars, beams);
        return wall.supports(Part.pillar(x, y).inside(wall.n));
    }

    public static boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
        Wall wall = Wall.over(pillars, beams);
        return wall.supports(Part.beam(x, y).inside(wall.n));
    }

    public static void tryToBuild(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
        Wall.over(pillars, beams).obey(new Command(new Part(x, y, kind), true));
    }

    public static void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
        Wall.over(pillars, beams).obey(new Command(new Part(x, y, kind), false));
    }

    public static boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
        int n = Wall.over(pillars, beams).n;
        BadInput.unlessWithin(x, 0, n, "On a wall of size " + n + ", a joint's x");
        BadInput.unlessWithin(y, 0, n, "On a wall of size " + n + ", a joint's y");
        return REFERENCE.isStableAround(pillars, beams, x, y);
    }

    public static int[][] listParts(boolean[][] pillars, boolean[][] beams) {
        Wall wall = Wall.over(pillars, beams);
        return REFERENCE.listParts(wall.pillars, wall.beams);
    }

    public static int[][] solution(int n, int[]... build_frame) {
        Site.of(n, Rows.requireNoNull("build_frame", build_frame));
        return REFERENCE.solution(n, build_frame);
    }

    static String draw(List<Object> arrays) {
        Object first = arrays.get(0);
        if (arrays.size() == 2 && first instanceof boolean[][] pillars && arrays.get(1) instanceof boolean[][] beams) {
            return Wall.over(pillars, beams).picture();
        }
        if (arrays.size() == 1 && first instanceof Wall wall) {
            return wall.picture();
        }
        if (arrays.size() == 1 && first instanceof int[][] answer) {
            try {
                return new Wall(Wall.LARGEST, Answer.read(answer, Wall.LARGEST)).picture();
            } catch (Mismatch noAnswer) {
                throw new BadInput(
                        say("%s To see what commands build, show(solution(n, commands)).", noAnswer.sentence()));
            }
        }
        throw new BadInput(say("Here show draws two boolean[][], the pillars and the beams, or an answer's int[][]."));
    }
}
