package workbook.katas.sequence;

/** What the scenarios call, and {@code mine} offers in JShell. The starter describes each method. */
public interface Methods {
    int[] solution(int[] sequence, int k);

    int[] runningSums(int[] sequence);

    int sumOfRun(int[] sums, int first, int last);

    int firstThatFits(int[] sums, int first, int last, int k);
}
