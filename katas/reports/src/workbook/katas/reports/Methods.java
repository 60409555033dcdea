package workbook.katas.reports;

/** The starter's methods, so that the pictures can call the code under test. */
public interface Methods {
    int[] solution(String[] id_list, String[] report, int k);

    boolean[][] whoReportedWhom(String[] id_list, String[] report);

    boolean[] suspended(boolean[][] reported, int k);
}
