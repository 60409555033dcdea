import java.util.Arrays;

// Rule: @neighbours
// Mistake: counts equal pieces together, wherever they stand
class JoinsPiecesThatAreApart extends Reference {
    @Override
    String compress(String[] pieces) {
        String[] sorted = pieces.clone();
        Arrays.sort(sorted);
        return super.compress(sorted);
    }
}
