package workbook.katas.reports;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Reports and Mails. A user's number is their index in id_list.
 *
 * <p>R reports among U users take O(R + U * U) time and O(U * U) space.
 */
class Reference {

    /** reported[a][b] says whether user a has reported user b. A repeated report marks the same cell again. */
    boolean[][] whoReportedWhom(String[] id_list, String[] report) {
        Map<String, Integer> numbers = new HashMap<>();
        for (int user = 0; user < id_list.length; user++) {
            numbers.put(id_list[user], user);
        }
        boolean[][] reported = new boolean[id_list.length][id_list.length];
        for (String line : report) {
            String[] ids = line.split(" ", 2);
            int reporter = Objects.requireNonNull(numbers.get(ids[0]));
            int user = Objects.requireNonNull(numbers.get(ids[1]));
            reported[reporter][user] = true;
        }
        return reported;
    }

    /** A user is suspended if their column has k marks or more. */
    boolean[] suspended(boolean[][] reported, int k) {
        boolean[] suspended = new boolean[reported.length];
        for (int user = 0; user < reported.length; user++) {
            int reporters = 0;
            for (boolean[] row : reported) {
                reporters += row[user] ? 1 : 0;
            }
            suspended[user] = reporters >= k;
        }
        return suspended;
    }

    /** A user gets a mail for each mark of their row that is in a suspended user's column. */
    public int[] solution(String[] id_list, String[] report, int k) {
        boolean[][] reported = whoReportedWhom(id_list, report);
        boolean[] suspended = suspended(reported, k);
        int[] mails = new int[id_list.length];
        for (int reporter = 0; reporter < mails.length; reporter++) {
            for (int user = 0; user < mails.length; user++) {
                mails[reporter] += reported[reporter][user] && suspended[user] ? 1 : 0;
            }
        }
        return mails;
    }
}
