// Rule: @from-the-start
// Mistake: lets the first piece start at a later letter
class StartsAnywhere extends Reference {
    @Override
    public int solution(String s) {
        int shortest = super.solution(s);
        for (int skipped = 1; skipped < Math.min(s.length(), 4); skipped++) {
            shortest = Math.min(shortest, skipped + super.solution(s.substring(skipped)));
        }
        return shortest;
    }
}
