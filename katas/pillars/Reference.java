package workbook.katas.pillars;

import java.util.ArrayList;
import java.util.List;

/**
 * Pillars and Beams: one test of support decides both what may be built and what may stay.
 *
 * <p>The wall is two grids of its joints: {@code pillars[x][y]} runs up from (x, y), {@code beams[x][y]} runs right.
 * Between commands every part is supported, so a command can only disturb the parts next to it.
 *
 * <p>K commands on a wall of size n take O(K + n^2) time and O(n^2) space.
 */
class Reference {
    static final int PILLAR = 0;
    static final int BEAM = 1;
    static final int BUILD = 1;

    public int[][] solution(int n, int[][] build_frame) {
        boolean[][] pillars = new boolean[n + 1][n + 1];
        boolean[][] beams = new boolean[n + 1][n + 1];
        for (int[] command : build_frame) {
            int x = command[0];
            int y = command[1];
            int kind = command[2];
            if (command[3] == BUILD) {
                tryToBuild(pillars, beams, x, y, kind);
            } else {
                tryToRemove(pillars, beams, x, y, kind);
            }
        }
        return listParts(pillars, beams);
    }

    /** A pillar stands on the floor, on a pillar, or on either end of a beam. */
    boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
        boolean onFloor = y == 0;
        boolean onPillar = has(pillars, x, y - 1);
        boolean onBeam = has(beams, x - 1, y) || has(beams, x, y);
        return onFloor || onPillar || onBeam;
    }

    /** A beam needs a pillar under one end, or a beam at both ends. */
    boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
        boolean onPillar = has(pillars, x, y - 1) || has(pillars, x + 1, y - 1);
        boolean betweenBeams = has(beams, x - 1, y) && has(beams, x + 1, y);
        return onPillar || betweenBeams;
    }

    /** A new part takes no support away, so only its own support is in question. */
    void tryToBuild(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
        if (kind == PILLAR) {
            pillars[x][y] = isPillarSupported(pillars, beams, x, y);
        } else {
            beams[x][y] = isBeamSupported(pillars, beams, x, y);
        }
    }

    /** Removes first and asks afterwards, which is far simpler than listing what might depend on the part. */
    void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
        boolean[][] parts = kind == PILLAR ? pillars : beams;
        parts[x][y] = false;
        if (!isStableAround(pillars, beams, x, y)) {
            parts[x][y] = true; // roll back
        }
    }

    /**
     * Support reaches one joint sideways and upwards, and never down, so of the 3x3 joints the bottom row can be left
     * out. The centre counts: a pillar and a beam can share it.
     */
    boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
        for (int nearX = x - 1; nearX <= x + 1; nearX++) {
            for (int nearY = y; nearY <= y + 1; nearY++) {
                if (has(pillars, nearX, nearY) && !isPillarSupported(pillars, beams, nearX, nearY)) {
                    return false;
                }
                if (has(beams, nearX, nearY) && !isBeamSupported(pillars, beams, nearX, nearY)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Visits the joints in the answer's order, so nothing needs sorting. */
    int[][] listParts(boolean[][] pillars, boolean[][] beams) {
        List<int[]> parts = new ArrayList<>();
        for (int x = 0; x < pillars.length; x++) {
            for (int y = 0; y < pillars[x].length; y++) {
                if (pillars[x][y]) {
                    parts.add(new int[] {x, y, PILLAR});
                }
                if (beams[x][y]) {
                    parts.add(new int[] {x, y, BEAM});
                }
            }
        }
        return parts.toArray(new int[0][]);
    }

    /** Nothing stands outside the wall. Saying so once spares every rule its edge cases. */
    boolean has(boolean[][] parts, int x, int y) {
        return 0 <= x && x < parts.length && 0 <= y && y < parts[x].length && parts[x][y];
    }
}
