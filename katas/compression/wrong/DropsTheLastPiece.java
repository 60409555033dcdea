// Rule: @last-piece
// Mistake: loses the shorter piece at the end
class DropsTheLastPiece extends Reference {
    @Override
    String[] cut(String s, int pieceLength) {
        return super.cut(s.substring(0, s.length() - s.length() % pieceLength), pieceLength);
    }
}
