package advert; // Leave this line out when you paste the file into the judge.

import java.util.*;

/**
 * Advert Insertion. The puzzle is in katas/advert/README.md.
 *
 * <p>The scenarios ask for the methods from top to bottom. For a design of your own, delete any but solution.
 *
 * <p>marks has one place for each second of the video, and a spare one after the last.
 */
class Solution {

    /** "01:02:03" is 3723. */
    int toSeconds(String time) {
        throw new UnsupportedOperationException("write me");
    }

    /** 3723 is "01:02:03". */
    String toClock(int seconds) {
        throw new UnsupportedOperationException("write me");
    }

    /** Notes that one viewer comes at second start, and has left by second end. */
    void markViewing(int[] marks, int start, int end) {
        throw new UnsupportedOperationException("write me");
    }

    /** Adds to each mark all those before it. */
    void sweepMarks(int[] marks) {
        throw new UnsupportedOperationException("write me");
    }

    /** Where length counts in a row add up to the most; the earliest such index on a tie. */
    int bestStart(int[] viewers, int length) {
        throw new UnsupportedOperationException("write me");
    }

    /** The time at which the advert should start. Each log is like "00:00:01-00:01:30". */
    public String solution(String play_time, String adv_time, String[] logs) {
        throw new UnsupportedOperationException("write me");
    }
}
