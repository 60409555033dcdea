import java.util.Arrays;

// Rule: @order
// Mistake: lists the mails in the alphabetical order of the ids
class SortsTheIds extends Reference {
    @Override
    public int[] solution(String[] id_list, String[] report, int k) {
        return super.solution(Arrays.stream(id_list).sorted().toArray(String[]::new), report, k);
    }
}
