package workbook.katas.pillars;

/** What the scenarios call, and {@code mine} offers in JShell. The starter describes each method. */
public interface Methods {
    int[][] solution(int n, int[]... build_frame);

    boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y);

    boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y);

    int[][] listParts(boolean[][] pillars, boolean[][] beams);

    void tryToBuild(boolean[][] pillars, boolean[][] beams, int x, int y, int kind);

    boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y);

    void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind);
}
