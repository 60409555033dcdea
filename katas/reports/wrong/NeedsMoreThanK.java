// Rule: @enough
// Mistake: suspends a user only for more than k reporters
class NeedsMoreThanK extends Reference {
    @Override
    boolean[] suspended(boolean[][] reported, int k) {
        return super.suspended(reported, k + 1);
    }
}
