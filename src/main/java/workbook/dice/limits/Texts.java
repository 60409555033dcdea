package workbook.dice.limits;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.Dice;

/** Rolls the texts of one input. */
final class Texts {
    private static final int ONE_IN = 4;

    private final Dice dice;
    private final List<String> words;
    private final Map<Alphabet, List<String>> wordsByAlphabet = new HashMap<>();

    Texts(Dice dice, List<String> words) {
        this.dice = dice;
        this.words = words;
    }

    /** A text of words may miss {@code length}, as long as it stays in {@code lengths}. */
    String free(Rules rules, int length, Range lengths, Plan plan) {
        Part letter = rules.itemAt(0, length, -1);
        Dice named = dice.named(letter.text());
        Alphabet alphabet = rules.alphabet().orElseThrow();
        String letters = alphabet.letters();
        if (!plan.togetherIn(rules.measure().part()).keys().isEmpty()) {
            return IntStream.of(named.distinct(length, 0, letters.length() - 1))
                    .mapToObj(i -> letters.substring(i, i + 1))
                    .collect(Collectors.joining());
        }
        List<String> fitting = wordsByAlphabet.computeIfAbsent(alphabet, this::wordsForThisInput);
        StringBuilder text = new StringBuilder();
        for (int turn = 0; !fitting.isEmpty() && turn < length && text.length() < lengths.most(); turn++) {
            int chosen = named.number(0, fitting.size());
            String word = chosen < fitting.size() ? fitting.get(chosen) : named.text(1, letters);
            text.append(text.length() + word.length() <= lengths.most() ? word : "");
        }
        return text + named.text(length - text.length(), letters);
    }

    String withHoles(Format format, int longest, Function<Part, Object> pick) {
        Dice named = dice.named(format.part() + "[]");
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < format.pieces().size(); i++) {
            Regex piece = format.pieces().get(i);
            text.append(i == 0 ? "" : pick.apply(format.sources().get(i - 1)))
                    .append(piece.make(named, piece.shortest() + named.number(0, longest)));
        }
        return text.toString();
    }

    /** Writes the pieces over some cells of a text or a board. A board of characters gets none, and is dropped if it lacks them. */
    Object withPieces(Object made, Rules rules) {
        String[] board = made instanceof String text
                ? new String[] {text}
                : made instanceof String[] rows ? rows : new String[0];
        if (board.length > 0) {
            dice.require(Stream.of(board).allMatch(row -> row.length() == board[0].length()));
            dice.named(rules.measure().part() + "[pieces]").place(board, rules.pieces());
        }
        return made instanceof String ? board[0] : made;
    }

    private List<String> wordsForThisInput(Alphabet alphabet) {
        List<String> fitting = words.stream().filter(alphabet::spells).toList();
        return !fitting.isEmpty() && dice.named("words").number(0, ONE_IN) == 1 ? fitting : List.of();
    }
}
