package workbook.katas.advert;

/** What the scenarios call, and {@code mine} offers in JShell. The starter describes each method. */
public interface Methods {
    String solution(String play_time, String adv_time, String... logs);

    int toSeconds(String time);

    String toClock(int seconds);

    void markViewing(int[] marks, int start, int end);

    void sweepMarks(int[] marks);

    int bestStart(int[] viewers, int length);
}
