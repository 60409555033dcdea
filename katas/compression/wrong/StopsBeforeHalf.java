// Rule: @every-length
// Mistake: never tries a piece that is half of the text
class StopsBeforeHalf extends Reference {
    @Override
    public int solution(String s) {
        int shortest = compress(cut(s, 1)).length();
        for (int pieceLength = 2; pieceLength < s.length() / 2; pieceLength++) {
            shortest = Math.min(shortest, compress(cut(s, pieceLength)).length());
        }
        return shortest;
    }
}
