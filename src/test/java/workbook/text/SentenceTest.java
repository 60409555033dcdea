package workbook.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class SentenceTest {
    /** Whether a particle that depends on the last sound of a value has only one of its forms. */
    public static boolean hasFixedParticle(String sentence) {
        return sentence.matches("(?s).*%[\\d$,.+-]*[sdfc][\"')\\]]*(을|를|이|가|은|는|과|와|으로|로|이라는|라는)(?![/가-힣]).*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %s을/를       | 기둥   | 기둥을
            %s을/를       | 보     | 보를
            "%s"이/가     | 블록   | "블록"이
            %s은/는       | (1, 2) | (1, 2)는
            %s과/와       | 1,000  | 1,000과
            %s으로/로     | 3      | 3으로
            %s으로/로     | 7      | 7로
            %s으로/로     | 파일   | 파일로
            %s이라는/라는 | 5      | 5라는
            %s이/가       | n      | n이
            %s이/가       | k      | k가
            %s을/를       | HTML   | HTML을
            %s을/를       | board  | board을(를)
            %s으로/로     | board  | board(으)로
            %s 파일/폴더  | 이/가  | 이/가 파일/폴더
            """)
    void theLastSoundOfAValueChoosesItsParticle(String sentence, String value, String expected) {
        assertEquals(expected, new Sentence(sentence).fill(value));
    }

    @Test
    void valuesAreReadBackInTheOrderOfTheirNumbers() {
        assertEquals(Optional.of(List.of("1,000", "a")), new Sentence("%2$s의 %1$,d번 열").valuesIn("a의 1,000번 열"));
        assertEquals("3의 50% 이상", new Sentence("%d의 50% 이상").fillWithText(List.of("3")));
        assertEquals(Optional.empty(), new Sentence("%d rows").valuesIn("many rows"));
    }
}
