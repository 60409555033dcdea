package workbook.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenTest {
    private final StringWriter out = new StringWriter();

    @Test
    void aKoreanLetterTakesTwoColumnsOfALine() {
        terminal(10).say("기둥과 보를 설치 ab");
        assertEquals(List.of("기둥과", "보를 설치", "ab"), out.toString().lines().toList());
    }

    @Test
    void aPlaceAndALongWordStayWhole() {
        terminal(10).say("beam at (1, 2) in a/very/long/path now");
        assertEquals(
                List.of("beam at", "(1, 2) in", "a/very/long/path", "now"),
                out.toString().lines().toList());
    }

    @Test
    void aWideTerminalStillGetsShortLines() {
        terminal(200).say("word ".repeat(17).strip());
        assertEquals(List.of(79, 4), out.toString().lines().map(String::length).toList());
    }

    @Test
    void progressIsCutSoThatItNeverWraps() {
        new ProgressLine(terminal(20)).checking("기둥과 보를 설치");
        assertTrue(out.toString().contains("Checking: 기둥과..."), out::toString);
    }

    @Test
    void aLineThatWrappedIsRubbedOutWhole() {
        terminal(10).takeBack("x".repeat(21));
        assertEquals("\u001b[A\u001b[2K".repeat(3), out.toString());
    }

    private Screen terminal(int columns) {
        return new Screen(new PrintWriter(out), true, () -> columns);
    }
}
