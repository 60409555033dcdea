package workbook.ui.terminal;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells which keys were pressed on the standard Korean keyboard, whose input method sends Hangul instead of letters. */
public final class KoreanKeyboard {
    /** The keys for the first consonant, the vowel and the last consonant of a syllable, each in Unicode's order. */
    private static final Map<Character, List<String>> KEYS_FROM = Map.of(
            '\u1100', keys("r R s e E f a q Q t T d w W c z x v g"),
            '\u1161', keys("k o i O j p u P h hk ho hl y n nj np nl b m ml l"),
            '\u11a8', keys("r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g"));

    private KoreanKeyboard() {}

    /** Gives "h" for ㅗ. The input method joins keys into a syllable where it can, so 고 gives "rh". Other text stays. */
    public static String keysOf(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKD)
                .codePoints()
                .mapToObj(KoreanKeyboard::keysOf)
                .collect(Collectors.joining());
    }

    private static String keysOf(int letter) {
        for (Map.Entry<Character, List<String>> row : KEYS_FROM.entrySet()) {
            int index = letter - row.getKey();
            if (0 <= index && index < row.getValue().size()) {
                return row.getValue().get(index);
            }
        }
        return Character.toString(letter);
    }

    private static List<String> keys(String row) {
        return List.of(row.split(" "));
    }
}
