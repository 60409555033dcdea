package workbook.ui.book;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.Rhythm;
import workbook.practice.folder.SaveLog;
import workbook.ui.report.LogReport;

/** One attempt at a kata, as {@code kata log} shows it. */
record SaveHistory(int attempt, String began, List<Dot> saves, List<String> sentences, boolean current) {
    private static final int ON_THE_INDEX = 20;

    record Dot(String style, String letter, String title) {}

    /** The newest comes first. An attempt without saves is left out. */
    static List<SaveHistory> of(Attempts attempts) {
        List<SaveHistory> all = new ArrayList<>();
        for (int attempt : attempts.numbers()) {
            List<SaveLog.Save> saves = attempts.log(attempt).saves();
            if (!saves.isEmpty()) {
                all.add(
                        0,
                        new SaveHistory(
                                attempt,
                                LogReport.minute(saves.get(0)),
                                saves.stream().map(SaveHistory::dot).toList(),
                                LogReport.sentences(Rhythm.of(attempts.log(attempt))),
                                attempt == attempts.current()));
            }
        }
        return all;
    }

    List<Dot> latest() {
        return saves.subList(Math.max(0, saves.size() - ON_THE_INDEX), saves.size());
    }

    private static Dot dot(SaveLog.Save save) {
        String letter = LogReport.letter(save.state());
        return new Dot(save.state().name().toLowerCase(Locale.ROOT), letter, LogReport.sentence(save));
    }
}
