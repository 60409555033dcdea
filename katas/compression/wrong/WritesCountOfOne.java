// Rule: @no-count-of-one
// Mistake: writes a count of 1 too
class WritesCountOfOne extends Reference {
    @Override
    String run(int count, String piece) {
        return count + piece;
    }
}
