package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.ui.terminal.KeyReader;
import workbook.ui.terminal.KoreanKeyboard;

class KoreanTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource({
        "pillars, 60061, 기둥과 보 설치",
        "advert, 72414, 광고 삽입",
        "buildings, 92344, 파괴되지 않은 건물",
        "sequence, 178870, 연속된 부분 수열의 합",
        "blocks, 17679, [1차] 프렌즈4블록",
        "cache, 17680, 캐시",
        "compression, 60057, 문자열 압축",
        "reports, 92334, 신고 결과 받기"
    })
    void aKataHasItsNumberAndItsTitle(String id, String number, String title) {
        assertEquals(id, Workbook.named(number).id());
        assertEquals(id, Workbook.named(title).id());
        assertEquals(id, Workbook.named(title.replace(" ", "")).id());
        assertEquals(id, Workbook.named(title.replace(' ', '\u2005')).id());
        assertEquals(
                id,
                Workbook.named(Normalizer.normalize(title, Normalizer.Form.NFD)).id());
    }

    @Test
    void aTitleNeedsNoQuotes() {
        Workbook.kata("start", "기둥과", "보", "설치", "--dir", dir).exits(0).says("Started Pillars and Beams.");
        Workbook.kata("test", "[1차]", "프렌즈4블록", "--reference", "features/blocks/01-finding.feature")
                .exits(0)
                .says("16 passed");
        Workbook.kata("why", "60061", "--dir", dir).exits(1).says("isPillarSupported");
    }

    @Test
    void anUnknownNumberListsTheKatas() {
        Workbook.kata("start", "42586", "--dir", dir).exits(2).warns("There is no kata \"42586\"", "pillars, advert");
    }

    /** The pairs are those printed on a standard keyboard, and words typed on one with the input method left on. */
    @ParameterizedTest
    @CsvSource({
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ, qwertyuiop",
        "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ, asdfghjkl",
        "ㅋㅌㅊㅍㅠㅜㅡ, zxcvbnm",
        "ㅃㅉㄲ, QWR",
        "안녕, dkssud",
        "ㅚㅟ, hlnl",
        "닭값, ekfrrkqt",
        "h 1, h 1"
    })
    void hangulGivesTheKeysThatMadeIt(String hangul, String keys) {
        assertEquals(keys, KoreanKeyboard.keysOf(hangul));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "MS949"})
    void aConsoleGivesTheFirstKeyOfEachLine(String encoding) throws IOException {
        // "hint", "w" and "quit".
        byte[] typed = "ㅗㅑㅜㅅ\r\n ㅈ\r\n벼ㅑㅅ\r\n".getBytes(Charset.forName(encoding));
        StringBuilder keys = new StringBuilder();
        new KeyReader.Lines(new ByteArrayInputStream(typed)).read(keys::appendCodePoint);
        assertEquals("h wq", keys.toString());
    }

    @Test
    void yesAndNoWorkWithTheInputMethodOn() {
        Workbook.typing("ㅛ\n", "solution", "blocks").exits(0).says("class Solution");
        assertFalse(Workbook.typing("ㅜ\n", "solution", "blocks").exits(0).out().contains("class Solution"));
        Workbook.typing("\n", "solution", "blocks").exits(0).warns("Not shown.");
    }
}
