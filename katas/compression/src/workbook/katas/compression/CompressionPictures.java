package workbook.katas.compression;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbook.kata.parts.Example;
import workbook.kata.parts.Pictures;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.picture.TextTable;
import workbook.picture.TextTable.Cell;

/** Draws a row for each length of piece: the pieces in their runs, how they are written, and how long that is. */
final class CompressionPictures implements Pictures<Methods> {
    private static final int LENGTHS_DRAWN = 6;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Try(int pieceLength, String[] pieces, String written) {}

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        List<Try> tries = tries(solver, (String) arguments[0]);
        page.accept(say("Try each length of piece"), List.of(table(tries).panel(title(tries))));
    }

    @Override
    public List<Frame> framesOfCall(Methods reference, Example.Call call) {
        Object[] given = call.before();
        if (call.method().getName().equals("solution")) {
            List<Try> tries = tries(reference, (String) given[0]);
            return List.of(table(tries).captioned(title(tries)));
        }
        if (call.method().getName().equals("cut")) {
            String[] pieces = reference.cut((String) given[0], (int) given[1]);
            return List.of(new TextTable(List.of(say("text"), say("pieces of %d", given[1])))
                    .row(List.of(Cell.of(given[0]), Cell.of(String.join(" ", pieces), Look.GOOD)))
                    .captioned(say("The cuts start at the first letter")));
        }
        String[] pieces = (String[]) given[0];
        return List.of(new TextTable(List.of(say("pieces"), say("written as")))
                .row(List.of(Cell.of(inRuns(pieces)), Cell.of(reference.compress(pieces), Look.GOOD)))
                .captioned(say("Each ( ) is one run of equal pieces")));
    }

    private static List<Try> tries(Methods solver, String text) {
        List<Try> tries = new ArrayList<>();
        for (int pieceLength = 1; pieceLength <= text.length(); pieceLength++) {
            String[] pieces = solver.cut(text, pieceLength);
            String written =
                    pieces == null || Arrays.asList(pieces).contains(null) ? null : solver.compress(pieces.clone());
            if (pieces == null || written == null) {
                throw new Mismatch(
                        say("For pieces of %d, cut or compress returned null, or a piece is null.", pieceLength),
                        List.of());
            }
            tries.add(new Try(pieceLength, pieces, written));
        }
        return tries;
    }

    private static String title(List<Try> tries) {
        return tries.size() > LENGTHS_DRAWN
                ? say("Each ( ) is one run of equal pieces. No other length gives a shorter result")
                : say("Each ( ) is one run of equal pieces");
    }

    /** The first lengths, and the best one. Each row that ties with the best is marked too. */
    private static TextTable table(List<Try> tries) {
        Try best = Collections.min(tries, Comparator.comparingInt(each -> each.written.length()));
        TextTable table = new TextTable(List.of(say("length"), say("pieces"), say("written as"), say("characters")));
        for (Try each : tries) {
            if (each.pieceLength <= LENGTHS_DRAWN || each.pieceLength == best.pieceLength) {
                Look look = each.written.length() == best.written.length() ? Look.FOCUS : Look.PLAIN;
                table.row(List.of(
                        Cell.of(each.pieceLength),
                        Cell.of(inRuns(each.pieces)),
                        Cell.of(each.written),
                        Cell.of(each.written.length(), look)));
            }
        }
        return table;
    }

    /** Gives "(a)(b b)(c)" for the pieces a, b, b and c. */
    private static String inRuns(String[] pieces) {
        return IntStream.range(0, pieces.length)
                .mapToObj(i -> (i == 0 ? "" : pieces[i].equals(pieces[i - 1]) ? " " : ")(") + pieces[i])
                .collect(Collectors.joining("", "(", ")"));
    }
}
