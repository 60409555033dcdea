package workbook.katas.blocks;

import java.util.List;
import java.util.stream.Stream;
import workbook.kata.parts.Mistake;

/** The mistakes that {@code kata check} names, beyond those that grade a learner's scenarios. */
final class OtherMistakes {
    static final List<Mistake> ALL = List.of(meansEmpty('O'), meansEmpty('Z'));

    private OtherMistakes() {}

    /** X is the usual choice for an empty cell, and is graded. These letters come next. */
    private static Mistake meansEmpty(char letter) {
        String name = Character.toLowerCase(letter) + "-means-empty";
        return new Mistake(name, "@any-letter", "takes the letter " + letter + " for an empty cell", new Reference() {
            @Override
            public int solution(int m, int n, String[] board) {
                return super.solution(
                        m,
                        n,
                        Stream.of(board).map(row -> row.replace(letter, EMPTY)).toArray(String[]::new));
            }
        });
    }
}
