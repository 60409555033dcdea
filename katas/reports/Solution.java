package reports; // Leave this line out when you paste the file into the judge.

import java.util.*;

/**
 * Reports and Mails. The puzzle is in katas/reports/README.md.
 *
 * <p>The scenarios ask for the methods from top to bottom. For a design of your own, delete any but solution.
 *
 * <p>A user's number is their index in id_list.
 */
class Solution {

    /** reported[a][b] says whether user a has reported user b. */
    boolean[][] whoReportedWhom(String[] id_list, String[] report) {
        throw new UnsupportedOperationException("write me");
    }

    /** For each user, whether k or more users have reported them. */
    boolean[] suspended(boolean[][] reported, int k) {
        throw new UnsupportedOperationException("write me");
    }

    /** For each user, how many of the users that they reported are suspended. */
    public int[] solution(String[] id_list, String[] report, int k) {
        throw new UnsupportedOperationException("write me");
    }
}
