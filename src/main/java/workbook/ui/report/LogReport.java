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
import workbook.text.TextWidth;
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
            screen.say(message("log.emptyAttempt", attempt, id));
            screen.line(message("log.howToRecord", suggest("watch " + id)));
        } else {
            screen.line(Style.BOLD, message("log.title", attempt, id, minute(saves.get(0))));
            screen.blank();
            showRows(saves);
            screen.blank();
            sentences(Rhythm.of(attempts.log(attempt))).forEach(screen::say);
            String which = attempt == attempts.current() ? "" : " --attempt " + attempt;
            screen.line(
                    Style.FAINT,
                    message(
                            "log.howToSeeSave",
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
        screen.line(diff.isEmpty() ? message("log.emptyDiff") : "");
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
                                "log.noSaves",
                                suggest("watch " + attempts.kata().id()))
                        : message(
                                "log.noSuchSave",
                                number,
                                saves.get(0).number(),
                                last(saves).number()));
    }

    private void showRows(List<Save> saves) {
        screen.line(Style.FAINT, "  " + message("log.rowsHeading"));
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
        screen.line(Style.FAINT, "  " + (anyCut ? message("log.legendWithCutShort") : message("log.legend")));
    }

    public static List<String> sentences(Rhythm rhythm) {
        List<String> sentences = new ArrayList<>(List.of(message(
                "log.rhythm",
                Messages.count(rhythm.saves(), "save"),
                time(rhythm.worked()),
                rhythm.cycles(),
                rhythm.stayedGreen())));
        if (rhythm.undos() > 0) {
            sentences.add(message("log.undos", rhythm.undos()));
        }
        rhythm.longestRed()
                .ifPresent(red -> sentences.add(
                        red.first() == red.last()
                                ? message("log.longestRedSave", time(red.time()), red.first())
                                : message("log.longestRedStretch", time(red.time()), red.first(), red.last())));
        return sentences;
    }

    public static String sentence(Save save) {
        return message("log.save", save.number(), SECOND.format(save.time()), word(save.state()));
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
        int[] columns = {1, -8, -17, 5, 0, -12, 6, 0, -12};
        screen.line(
                Style.BOLD,
                TextWidth.row(
                        columns,
                        " ",
                        message("log.attemptColumn"),
                        message("log.beganColumn"),
                        message("log.savesColumn"),
                        "",
                        message("log.timeColumn"),
                        message("log.cyclesColumn"),
                        "",
                        message("log.longestRedColumn"),
                        message("log.lastSaveColumn")));
        for (int attempt : attempts.numbers()) {
            List<Save> saves = attempts.log(attempt).saves();
            Rhythm rhythm = Rhythm.of(attempts.log(attempt));
            screen.line(TextWidth.row(
                    columns,
                    attempt == shown ? ">" : " ",
                    attempt,
                    saves.isEmpty() ? "-" : minute(saves.get(0)),
                    saves.size(),
                    "",
                    time(rhythm.worked()),
                    rhythm.cycles(),
                    "",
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
            case RED -> message("log.red");
            case GREEN -> message("log.green");
            case BROKEN -> message("log.broken");
            case CUT_SHORT -> message("log.cutShort");
        };
    }

    private static String time(Duration time) {
        if (time.toHours() > 0) {
            return message("log.hoursAndMinutes", time.toHours(), time.toMinutesPart());
        }
        return message(
                "log.seconds",
                (time.toMinutes() > 0 ? message("log.minutes", time.toMinutes()) + " " : "") + time.toSecondsPart());
    }

    private static Save last(List<Save> saves) {
        return saves.get(saves.size() - 1);
    }

    private String suggest(String command) {
        return CommandText.suggest(attempts.folder(), command);
    }
}
