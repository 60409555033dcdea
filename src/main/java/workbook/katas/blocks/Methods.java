package workbook.katas.blocks;

/** What the scenarios call. The starter describes each method. */
interface Methods {
    int solution(int m, int n, String[] board);

    boolean[][] findSquares(char[][] cells);

    int popMarked(char[][] cells, boolean[][] marked);

    void letFall(char[][] cells);
}
