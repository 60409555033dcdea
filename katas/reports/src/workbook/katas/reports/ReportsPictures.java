package workbook.katas.reports;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.kata.parts.Example;
import workbook.kata.parts.Pictures;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.picture.TextTable;
import workbook.picture.TextTable.Cell;

/** Draws who reported whom, who is suspended, and who gets a mail. */
final class ReportsPictures implements Pictures<Methods> {
    private static final int MOST_ROWS = 10;
    private static final String MARK = "x";

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        String[] ids = (String[]) arguments[0];
        String[] report = (String[]) arguments[1];
        int k = (int) arguments[2];
        page.accept(say("Read the reports"), List.of(reports(report).panel(titleOfReports(report))));
        page.accept(
                say("Count the reporters, and send the mails"),
                List.of(users(solver, ids, report, k).panel(title(rule(k), ids.length))));
    }

    @Override
    public List<Frame> framesOfCall(Methods reference, Example.Call call) {
        Object[] given = call.before();
        if (call.method().getName().equals("suspended")) {
            return List.of(marks(
                            (boolean[][]) given[0],
                            user -> say("user %d", user),
                            reference.suspended((boolean[][]) given[0], (int) given[1]))
                    .captioned(say("%s. The users count from 0", rule((int) given[1]))));
        }
        String[] ids = (String[]) given[0];
        String[] report = (String[]) given[1];
        return List.of(
                reports(report).captioned(titleOfReports(report)),
                call.method().getName().equals("solution")
                        ? users(reference, ids, report, (int) given[2])
                                .captioned(title(rule((int) given[2]), ids.length))
                        : marks(reference.whoReportedWhom(ids, report), user -> ids[user], new boolean[ids.length])
                                .captioned(say("A row is a reporter, and a column is a reported user")));
    }

    @Override
    public Optional<Grid> grid(Object array) {
        return array instanceof boolean[][] table && !Arrays.asList(table).contains(null)
                ? Optional.of(Grid.ragged(
                        Stream.of(table).mapToInt(row -> row.length).toArray(), (r, c) -> table[r][c] ? MARK : "."))
                : Pictures.super.grid(array);
    }

    private static String rule(int k) {
        return k == 1
                ? say("k is 1, so one reporter suspends a user")
                : say("k is %d, so %d reporters suspend a user", k, k);
    }

    private static String titleOfReports(String[] report) {
        return title(say("The user on the left reports the user on the right"), report.length);
    }

    private static String title(String words, int rows) {
        return rows > MOST_ROWS ? say("%s (the first %d of %d)", words, MOST_ROWS, rows) : words;
    }

    private static TextTable reports(String[] report) {
        TextTable table = new TextTable(List.of(say("reporter"), say("reported user"), ""));
        Set<String> seen = new HashSet<>();
        Stream.of(report).limit(MOST_ROWS).forEach(line -> {
            List<Cell> row =
                    new ArrayList<>(Stream.of(line.split(" ", 2)).map(Cell::of).toList());
            if (!seen.add(line)) {
                row.add(Cell.of(say("again"), Look.TINT1));
            }
            table.row(row);
        });
        return table;
    }

    private static TextTable users(Methods solver, String[] ids, String[] report, int k) {
        boolean[][] reported = solver.whoReportedWhom(ids.clone(), report.clone());
        if (reported == null
                || reported.length != ids.length
                || Stream.of(reported).anyMatch(row -> row == null || row.length != ids.length)) {
            throw new Mismatch(say("whoReportedWhom must return a row and a column for each user."), List.of());
        }
        boolean[] suspended =
                solver.suspended(Stream.of(reported).map(boolean[]::clone).toArray(boolean[][]::new), k);
        if (suspended == null || suspended.length != ids.length) {
            throw new Mismatch(say("suspended must return a value for each user."), List.of());
        }
        // The headings are one text. A key "suspended" would also translate that method's name in an error message.
        TextTable table = new TextTable(
                List.of(say("user, reported by, suspended, mails about, mails").split(", ", -1)));
        IntStream.range(0, Math.min(MOST_ROWS, ids.length)).forEach(user -> {
            List<String> mails = named(ids, other -> reported[user][other] && suspended[other]);
            table.row(List.of(
                    Cell.of(ids[user]),
                    listed(named(ids, other -> reported[other][user])),
                    suspended[user] ? Cell.of(say("yes"), Look.BAD) : Cell.of(say("no")),
                    listed(mails),
                    Cell.of(mails.size(), Look.GOOD)));
        });
        return table;
    }

    /** The marks in the column of a suspended user stand out. */
    private static TextTable marks(boolean[][] reported, IntFunction<String> name, boolean[] suspended) {
        List<Integer> users =
                IntStream.range(0, Math.min(MOST_ROWS, reported.length)).boxed().toList();
        TextTable table = new TextTable(
                Stream.concat(Stream.of(say("reporter")), users.stream().map(name::apply))
                        .toList());
        for (int reporter : users) {
            Stream<Cell> marks = users.stream()
                    .map(user -> reported[reporter][user]
                            ? Cell.of(MARK, suspended[user] ? Look.BAD : Look.PLAIN)
                            : Cell.of("", Look.FAINT));
            table.row(Stream.concat(Stream.of(Cell.of(name.apply(reporter))), marks)
                    .toList());
        }
        return table;
    }

    private static List<String> named(String[] ids, IntPredicate chosen) {
        return IntStream.range(0, ids.length)
                .filter(chosen)
                .mapToObj(user -> ids[user])
                .toList();
    }

    private static Cell listed(List<String> users) {
        return Cell.of(String.join(", ", users), users.isEmpty() ? Look.FAINT : Look.PLAIN);
    }
}
