import java.util.Arrays;

// Rule: @mail
// Mistake: takes the reported user for the reporter
class SwapsTheTwoIds extends Reference {
    @Override
    boolean[][] whoReportedWhom(String[] id_list, String[] report) {
        String[] swapped = Arrays.stream(report)
                .map(line -> line.split(" ")[1] + " " + line.split(" ")[0])
                .toArray(String[]::new);
        return super.whoReportedWhom(id_list, swapped);
    }
}
