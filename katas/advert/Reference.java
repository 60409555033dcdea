package workbook.katas.advert;

import java.util.Arrays;
import java.util.Locale;

/**
 * Advert Insertion by the imos method: note only where each viewing starts and stops, let one running sum count the
 * viewers of every second, and slide the advert along those counts.
 *
 * <p>K logs on a video of T seconds take O(K + T) time and O(T) space.
 */
class Reference {

    public String solution(String play_time, String adv_time, String[] logs) {
        int length = toSeconds(play_time);
        int[] marks = new int[length + 1]; // a spare one, for the viewings that last to the end
        for (String log : logs) {
            markViewing(marks, toSeconds(log.substring(0, 8)), toSeconds(log.substring(9)));
        }
        sweepMarks(marks);
        return toClock(bestStart(Arrays.copyOf(marks, length), toSeconds(adv_time)));
    }

    int toSeconds(String time) {
        int hours = Integer.parseInt(time, 0, 2, 10);
        int minutes = Integer.parseInt(time, 3, 5, 10);
        int seconds = Integer.parseInt(time, 6, 8, 10);
        return (hours * 60 + minutes) * 60 + seconds;
    }

    String toClock(int seconds) {
        return String.format(Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    /** The viewer sees the second called start, and has left by the one called end. */
    void markViewing(int[] marks, int start, int end) {
        marks[start]++;
        marks[end]--;
    }

    /** Afterwards each second holds its viewers: the viewers who have come, minus those who have left. */
    void sweepMarks(int[] marks) {
        for (int second = 1; second < marks.length; second++) {
            marks[second] += marks[second - 1];
        }
    }

    /** Moving the advert on by one second gains one count and loses one, so nothing is added up twice. */
    int bestStart(int[] viewers, int length) {
        long gain = 0; // over a start at 0. Up to 300,000 viewers of 180,000 seconds: too much for an int
        long bestGain = 0;
        int best = 0;
        for (int start = 1; start + length <= viewers.length; start++) {
            gain += viewers[start + length - 1] - viewers[start - 1];
            if (gain > bestGain) { // on a tie the earlier start stays
                bestGain = gain;
                best = start;
            }
        }
        return best;
    }
}
