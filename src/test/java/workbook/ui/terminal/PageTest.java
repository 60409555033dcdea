package workbook.ui.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageTest {
    private final StringWriter text = new StringWriter();
    private final Page page = new Page(new Screen(new PrintWriter(text)));

    @ParameterizedTest
    @CsvSource({
        "9, title||detail|faint|  top|  bottom|wrong||task, false",
        "8, title||detail|faint|  top|  bottom|wrong|task, false",
        "6, title|faint|  top|  bottom|wrong|task, true",
        "5, title|  top|  bottom|wrong|task, true",
        "4, title||wrong|task, true",
        "2, title|task, true"
    })
    void whatMattersLeastGoesFirst(int rows, String shown, boolean isCut) {
        Screen screen = page.screen();
        screen.line("title");
        screen.blank();
        screen.detail(() -> screen.line("detail"));
        screen.line(Screen.Style.FAINT, "faint");
        screen.pictures("top\nbottom");
        screen.line("wrong");
        screen.blank();
        screen.line("task");
        page.printFitting(rows);
        assertEquals(shown, String.join("|", text.toString().lines().toList()));
        assertEquals(isCut, page.isCut());
    }

    @Test
    void aLineThatTheTerminalBreaksCountsTwiceAndAnAnswerStaysWhole() {
        page.screen().line("가".repeat(41));
        page.screen().line("1\n2\n3\n4\n5\n6");
        page.beginAnswer();
        page.screen().line(Screen.Style.FAINT, "a\nb\nc\nd");
        page.printFitting(10);
        assertEquals(
                List.of("가".repeat(41), "1", "2", "3", "  ...", "a", "b", "c", "d"),
                text.toString().lines().toList());
    }
}
