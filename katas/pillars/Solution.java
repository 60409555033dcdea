package pillars; // Leave this line out when you paste the file into the judge.

/**
 * Pillars and Beams. The puzzle is in katas/pillars/README.md.
 *
 * <p>The scenarios ask for the methods from top to bottom. For a design of your own, delete any but solution.
 *
 * <p>The wall is two grids of n + 1 by n + 1 joints: pillars[x][y] is true where a pillar runs up from (x, y), and
 * beams[x][y] where a beam runs right from it. The floor is y = 0.
 */
class Solution {
    static final int PILLAR = 0;
    static final int BEAM = 1;
    static final int REMOVE = 0;
    static final int BUILD = 1;

    /** Is a pillar at (x, y) supported? It makes no difference whether that pillar is built yet. */
    boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
        throw new UnsupportedOperationException("write me");
    }

    /** Is a beam at (x, y) supported? It makes no difference whether that beam is built yet. */
    boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
        throw new UnsupportedOperationException("write me");
    }

    /** Every part as {x, y, kind}: by x, then by y, and a pillar before a beam. */
    int[][] listParts(boolean[][] pillars, boolean[][] beams) {
        throw new UnsupportedOperationException("write me");
    }

    /** Carries out each command, {x, y, kind, action}, with tryToBuild or tryToRemove, and lists the parts. */
    public int[][] solution(int n, int[][] build_frame) {
        throw new UnsupportedOperationException("write me");
    }

    /** Builds the part, if it would be supported. */
    void tryToBuild(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
        throw new UnsupportedOperationException("write me");
    }

    /** Is every part supported that starts at (x, y) or at one of the eight joints around it? */
    boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
        throw new UnsupportedOperationException("write me");
    }

    /** Removes the part, and puts it back if the wall around it is then not stable. */
    void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
        throw new UnsupportedOperationException("write me");
    }
}
