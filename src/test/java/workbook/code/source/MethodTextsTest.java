package workbook.code.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MethodTextsTest {
    @Test
    void aMethodIsFoundWhateverItsLayout() {
        Map<String, String> methods = MethodTexts.in("""
                /** Has a { in its comment. */
                class Solution {
                  int size; // not about twice

                  /** Doubles. */
                  int twice(int n)
                  {
                    return "}".length() * 2 * n;
                  } int one() { return 1; }
                }
                """);
        assertEquals(
                Map.of(
                        "twice",
                        "/** Doubles. */\nint twice(int n)\n{\n  return \"}\".length() * 2 * n;\n}",
                        "one",
                        "int one() { return 1; }"),
                methods);
    }
}
