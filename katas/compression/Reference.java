package workbook.katas.compression;

/**
 * Text Compression. A run is some equal pieces that stand next to each other.
 *
 * <p>A text of N letters takes O(N * N) time and O(N) space.
 */
class Reference {

    /** Cuts s from its start into pieces of this length. The last may be shorter. */
    String[] cut(String s, int pieceLength) {
        String[] pieces = new String[(s.length() + pieceLength - 1) / pieceLength];
        for (int i = 0; i < pieces.length; i++) {
            int start = i * pieceLength;
            pieces[i] = s.substring(start, Math.min(s.length(), start + pieceLength));
        }
        return pieces;
    }

    /** Writes the runs one after another. */
    String compress(String[] pieces) {
        StringBuilder text = new StringBuilder();
        int first = 0;
        while (first < pieces.length) {
            int count = 1;
            while (first + count < pieces.length && pieces[first + count].equals(pieces[first])) {
                count++;
            }
            text.append(run(count, pieces[first]));
            first += count;
        }
        return text.toString();
    }

    /** A count of 1 is left out. */
    String run(int count, String piece) {
        return count == 1 ? piece : count + piece;
    }

    /** A piece that is longer than half of s cannot repeat, and leaves s as long as it is. */
    public int solution(String s) {
        int shortest = s.length();
        for (int pieceLength = 1; pieceLength <= s.length() / 2; pieceLength++) {
            shortest = Math.min(shortest, compress(cut(s, pieceLength)).length());
        }
        return shortest;
    }
}
