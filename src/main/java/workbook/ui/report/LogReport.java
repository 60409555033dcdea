package workbook.ui.report;

import static workbook.text.Messages.message;

import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.Rhythm;
import workbook.practice.folder.SaveLog;
import workbook.practice.folder.SaveLog.Save;
import workbook.text.BadInput;
import workbook.text.Messages;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Shows an attempt as rows of red and green saves, and the attempts side by side. */
public record LogReport(Screen screen, Attempts attempts) {
    private static final int SAVES_IN_A_ROW = 20;
    private static final int SAVES_IN_A_GROUP = 5;
    private static final DateTimeFormatter MINUTE =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());
    private static final DateTimeFormatter SECOND =
            DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    public void show(int attempt) {
        List<Save> saves = attempts.log(attempt).saves();
        String id = attempts.kata().id();
        if (saves.isEmpty()) {
            screen.say(message("report.attemptAtHasNoRecordedSave", attempt, id));
            screen.line(message("report.toRecordYourSaves", suggest("watch " + id)));
        } else {
            screen.line(Style.BOLD, message("report.attemptAt", attempt, id, minute(saves.get(0))));
            screen.blank();
            showRows(saves);
            screen.blank();
            sentences(Rhythm.of(saves)).forEach(screen::say);
            String which = attempt == attempts.current() ? "" : " --attempt " + attempt;
            screen.line(
                    Style.FAINT,
                    message(
                            "report.toSeeWhatSaveChanged",
                            suggest("log " + id + which + " --save "
                                    + last(saves).number())));
        }
        if (attempts.numbers().size() > 1) {
            screen.blank();
            showAttempts(attempt);
        }
    }

    public void showDiff(Save save, List<String> diff) {
        screen.line(Style.BOLD, sentence(save));
        screen.line(diff.isEmpty() ? message("report.itChangedNothing") : "");
        for (String line : diff) {
            if (line.startsWith("+") || line.startsWith("-")) {
                screen.line(line.startsWith("+") ? Style.GREEN : Style.RED, line);
            } else {
                screen.line(line);
            }
        }
    }

    public BadInput noSuchSave(int number, List<Save> saves) {
        return new BadInput(
                saves.isEmpty()
                        ? message(
                                "report.thisAttemptHasNoRecordedSave",
                                suggest("watch " + attempts.kata().id()))
                        : message(
                                "report.thereIsNoSave",
                                number,
                                saves.get(0).number(),
                                last(saves).number()));
    }

    private void showRows(List<Save> saves) {
        screen.line(Style.FAINT, "  " + message("report.savesTime"));
        for (int first = 0; first < saves.size(); first += SAVES_IN_A_ROW) {
            List<Save> row = saves.subList(first, Math.min(saves.size(), first + SAVES_IN_A_ROW));
            StringBuilder marks = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                marks.append(i % SAVES_IN_A_GROUP == 0 ? "  " : " ")
                        .append(mark(row.get(i).state()));
            }
            String label = String.format(
                    Locale.ROOT,
                    "  %-10s %s-%s",
                    row.get(0).number() + "-" + last(row).number(),
                    SECOND.format(row.get(0).time()),
                    SECOND.format(last(row).time()));
            screen.writer().println(label + marks);
        }
        boolean anyCut = saves.stream().anyMatch(save -> save.state() == SaveLog.State.CUT_SHORT);
        screen.line(
                Style.FAINT,
                (anyCut ? "  " + message("report.rRedGGreenBBroken") : "  " + message("report.legendOfSaves")));
    }

    public static List<String> sentences(Rhythm rhythm) {
        List<String> sentences = new ArrayList<>(List.of(message(
                "report.inCyclesFromRedToGreen",
                Messages.count(rhythm.saves(), "save"),
                time(rhythm.worked()),
                rhythm.cycles(),
                rhythm.stayedGreen())));
        rhythm.longestRed()
                .ifPresent(red -> sentences.add(
                        red.first() == red.last()
                                ? message("report.longestTimeWithoutGreenSave", time(red.time()), red.first())
                                : message(
                                        "report.longestTimeWithoutGreenSaveWasFromSave",
                                        time(red.time()),
                                        red.first(),
                                        red.last())));
        return sentences;
    }

    public static String sentence(Save save) {
        return message("report.saveAtWas", save.number(), SECOND.format(save.time()), word(save.state()));
    }

    public static String minute(Save save) {
        return MINUTE.format(save.time());
    }

    public static String letter(SaveLog.State state) {
        return switch (state) {
            case RED -> "R";
            case GREEN -> "G";
            case BROKEN -> "b";
            case CUT_SHORT -> ".";
        };
    }

    private void showAttempts(int shown) {
        String columns = "%s %-8s %-17s %5s  %-12s %6s  %-12s %s";
        screen.line(
                Style.BOLD,
                columns.formatted(
                        " ",
                        message("report.attempt"),
                        message("report.began"),
                        message("report.saves"),
                        message("report.time"),
                        message("report.cycles"),
                        message("report.longestRed"),
                        message("report.lastSave")));
        for (int attempt : attempts.numbers()) {
            List<Save> saves = attempts.log(attempt).saves();
            Rhythm rhythm = Rhythm.of(saves);
            screen.line(columns.formatted(
                    attempt == shown ? ">" : " ",
                    attempt,
                    saves.isEmpty() ? "-" : minute(saves.get(0)),
                    saves.size(),
                    time(rhythm.worked()),
                    rhythm.cycles(),
                    rhythm.longestRed().map(red -> time(red.time())).orElse("-"),
                    saves.isEmpty() ? "-" : word(last(saves).state())));
        }
    }

    private String mark(SaveLog.State state) {
        Style style = switch (state) {
            case RED -> Style.RED;
            case GREEN -> Style.GREEN;
            case BROKEN -> Style.YELLOW;
            case CUT_SHORT -> Style.FAINT;
        };
        return screen.paint(style, letter(state));
    }

    private static String word(SaveLog.State state) {
        return switch (state) {
            case RED -> message("report.red");
            case GREEN -> message("report.green");
            case BROKEN -> message("report.broken");
            case CUT_SHORT -> message("report.saveCutShort");
        };
    }

    private static String time(Duration time) {
        if (time.toHours() > 0) {
            return message("report.hMin", time.toHours(), time.toMinutesPart());
        }
        return message(
                "report.s",
                (time.toMinutes() > 0 ? message("report.min", time.toMinutes()) + " " : "") + time.toSecondsPart());
    }

    private static Save last(List<Save> saves) {
        return saves.get(saves.size() - 1);
    }

    private String suggest(String command) {
        return CommandText.suggest(attempts.folder(), command);
    }
}
