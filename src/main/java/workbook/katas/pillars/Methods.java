package workbook.katas.pillars;

/** What the scenarios call. The starter describes each method. */
interface Methods {
    int[][] solution(int n, int[][] build_frame);

    boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y);

    boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y);

    int[][] listParts(boolean[][] pillars, boolean[][] beams);

    boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y);
}
