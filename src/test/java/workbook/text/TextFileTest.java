package workbook.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "MS949"})
    void koreanSurvivesEveryCommonEncoding(String charset) {
        assertEquals("// 기둥\n보\n", read("// 기둥\r\n보\r".getBytes(Charset.forName(charset))));
    }

    @Test
    void westernAnsiKeepsItsCurlyQuotes() {
        assertEquals("[“AB”, “CD”]", read("[“AB”,\u00a0“CD”]".getBytes(Charset.forName("windows-1252"))));
    }

    @Test
    void binaryAndEndlessInputAreRefused() {
        assertTrue(assertThrows(BadInput.class, () -> read(new byte[] {'P', 'K', 3, 4, 0, 0}))
                .getMessage()
                .contains("not text"));
        assertTrue(assertThrows(BadInput.class, () -> read(new byte[(1 << 20) + 1]))
                .getMessage()
                .contains("limit of 1 MB"));
    }

    private static String read(byte[] bytes) {
        return TextFile.read(new ByteArrayInputStream(bytes), "the file", 1);
    }
}
