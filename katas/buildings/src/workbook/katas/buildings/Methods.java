package workbook.katas.buildings;

/** What the scenarios call, and {@code mine} offers in JShell. The starter describes each method. */
public interface Methods {
    int solution(int[][] board, int[]... skill);

    int[][] durabilityAfter(int[][] board, int[]... skills);

    void markCorners(int[][] marks, int[] skill);

    void sweepRows(int[][] marks);

    void sweepColumns(int[][] marks);
}
