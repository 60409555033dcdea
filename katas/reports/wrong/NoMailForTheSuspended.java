import java.util.Arrays;

// Rule: @suspended-too
// Mistake: sends no mail to a user who is suspended
class NoMailForTheSuspended extends Reference {
    @Override
    public int[] solution(String[] id_list, String[] report, int k) {
        int[] mails = super.solution(id_list, report, k);
        boolean[] suspended = suspended(whoReportedWhom(id_list, report), k);
        Arrays.setAll(mails, user -> suspended[user] ? 0 : mails[user]);
        return mails;
    }
}
