package workbook.ui.report;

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
import workbook.text.Prose;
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
            screen.say("Attempt " + attempt + " at " + id + " has no recorded save.");
            screen.line("To record your saves: " + suggest("watch " + id));
        } else {
            screen.line(Style.BOLD, "Attempt " + attempt + " at " + id + ", from " + minute(saves.get(0)));
            screen.blank();
            showRows(saves);
            screen.blank();
            sentences(Rhythm.of(saves)).forEach(screen::say);
            String which = attempt == attempts.current() ? "" : " --attempt " + attempt;
            screen.line(
                    Style.FAINT,
                    "To see what a save changed: "
                            + suggest("log " + id + which + " --save "
                                    + last(saves).number()));
        }
        if (attempts.numbers().size() > 1) {
            screen.blank();
            showAttempts(attempt);
        }
    }

    public void showDiff(Save save, List<String> diff) {
        screen.line(Style.BOLD, sentence(save));
        screen.line(diff.isEmpty() ? "It changed nothing." : "");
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
                        ? "This attempt has no recorded save.\nTo record your saves: "
                                + suggest("watch " + attempts.kata().id())
                        : "There is no save " + number + ". Name one from "
                                + saves.get(0).number() + " to " + last(saves).number() + ".");
    }

    private void showRows(List<Save> saves) {
        screen.line(Style.FAINT, "  Saves      Time");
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
        screen.line(Style.FAINT, "  R red   G green   b broken" + (anyCut ? "   . cut short by the next save" : ""));
    }

    public static List<String> sentences(Rhythm rhythm) {
        List<String> sentences =
                new ArrayList<>(List.of("%s in %s. Cycles from red to green: %d. Saves that stayed green: %d."
                        .formatted(
                                Prose.count(rhythm.saves(), "save"),
                                time(rhythm.worked()),
                                rhythm.cycles(),
                                rhythm.stayedGreen())));
        rhythm.longestRed()
                .ifPresent(red -> sentences.add("The longest time without a green save was " + time(red.time())
                        + (red.first() == red.last()
                                ? ", at save " + red.first()
                                : ", from save " + red.first() + " to " + red.last())
                        + "."));
        return sentences;
    }

    public static String sentence(Save save) {
        return "Save " + save.number() + ", at " + SECOND.format(save.time()) + ", was " + word(save.state()) + ".";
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
                columns.formatted(" ", "Attempt", "Began", "Saves", "Time", "Cycles", "Longest red", "Last save"));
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
        return state.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String time(Duration time) {
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        return (time.toMinutes() > 0 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
    }

    private static Save last(List<Save> saves) {
        return saves.get(saves.size() - 1);
    }

    private String suggest(String command) {
        return CommandText.suggest(attempts.folder(), command);
    }
}
