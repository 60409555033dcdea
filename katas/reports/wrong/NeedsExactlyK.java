// Rule: @enough
// Mistake: suspends a user only for exactly k reporters
class NeedsExactlyK extends Reference {
    @Override
    boolean[] suspended(boolean[][] reported, int k) {
        boolean[] suspended = super.suspended(reported, k);
        boolean[] aboveK = super.suspended(reported, k + 1);
        for (int user = 0; user < suspended.length; user++) {
            suspended[user] &= !aboveK[user];
        }
        return suspended;
    }
}
