package workbook.katas.blocks;

/** What the scenarios call, and {@code mine} offers in JShell. The starter describes each method. */
public interface Methods {
    int solution(int m, int n, String... board);

    boolean[][] findSquares(char[][] cells);

    int popMarked(char[][] cells, boolean[][] marked);

    void letFall(char[][] cells);
}
