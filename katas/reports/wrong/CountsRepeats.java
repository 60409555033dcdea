import java.util.HashMap;
import java.util.List;
import java.util.Map;

// Rule: @repeat
// Mistake: counts a repeated report again
class CountsRepeats extends Reference {
    @Override
    public int[] solution(String[] id_list, String[] report, int k) {
        Map<String, Integer> reportsOn = new HashMap<>();
        for (String line : report) {
            reportsOn.merge(line.split(" ")[1], 1, Integer::sum);
        }
        int[] mails = new int[id_list.length];
        for (String line : report) {
            String[] ids = line.split(" ");
            mails[List.of(id_list).indexOf(ids[0])] += reportsOn.get(ids[1]) >= k ? 1 : 0;
        }
        return mails;
    }
}
