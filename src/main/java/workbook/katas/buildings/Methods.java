package workbook.katas.buildings;

/** What the scenarios call. The starter describes each method. */
interface Methods {
    int solution(int[][] board, int[][] skill);

    int[][] durabilityAfter(int[][] board, int[][] skills);

    void markCorners(int[][] marks, int[] skill);

    void sweepRows(int[][] marks);

    void sweepColumns(int[][] marks);
}
