package workbook.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import workbook.picture.Figure.Look;
import workbook.picture.TextTable.Cell;

class TextTableTest {
    @Test
    void aHeadingStandsOverItsColumnsAndKoreanLettersTakeTwoCells() {
        TextTable table = new TextTable(List.of("city", "the whole cache", ""))
                .row(List.of(Cell.of("제주"), Cell.of("a", Look.FOCUS), Cell.of("", Look.FAINT)))
                .row(List.of(Cell.of("LA"), Cell.of("a"), Cell.of("b")));
        assertEquals(
                " city  the whole cache\n 제주 [a] .\n LA    a  b",
                table.panel("").picture());
    }
}
