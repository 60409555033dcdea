import java.util.HashSet;
import java.util.List;
import java.util.Set;
import workbook.dice.Dice;

class Inputs {
    static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    Object[] make(Dice dice) {
        String[] ids = dice.distinctWords(dice.length(2, 1_000), () -> dice.text(dice.length(1, 10), LETTERS));
        String[] report = dice.words(dice.length(1, 200_000), () -> String.join(" ", dice.some(2, ids)));
        // With a k above the count of users, nobody could be suspended.
        return new Object[] {ids, report, dice.number(1, Math.min(200, ids.length))};
    }

    void check(String[] id_list, String[] report, int k) {
        Set<String> ids = new HashSet<>(List.of(id_list));
        require(2 <= id_list.length && id_list.length <= 1_000, "There must be 2 to 1,000 users.");
        require(ids.size() == id_list.length, "Each user needs an id of their own.");
        require(ids.stream().allMatch(id -> id.matches("[a-z]{1,10}")), "An id must have 1 to 10 letters from a to z.");
        require(1 <= report.length && report.length <= 200_000, "There must be 1 to 200,000 reports.");
        require(1 <= k && k <= 200, "k must be 1 to 200.");
        for (String line : report) {
            List<String> both = List.of(line.split(" ", -1));
            require(both.size() == 2 && ids.containsAll(both), "A report must be the ids of two of the users.");
            require(!both.get(0).equals(both.get(1)), "Nobody may report themselves.");
        }
    }

    static void require(boolean limit, String message) {
        if (!limit) {
            throw new IllegalArgumentException(message);
        }
    }
}
