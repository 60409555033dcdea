import java.util.Arrays;

// Rule: @each-user
// Mistake: sends a reporter one mail at most
class OneMailAtMost extends Reference {
    @Override
    public int[] solution(String[] id_list, String[] report, int k) {
        return Arrays.stream(super.solution(id_list, report, k))
                .map(mails -> Math.min(mails, 1))
                .toArray();
    }
}
