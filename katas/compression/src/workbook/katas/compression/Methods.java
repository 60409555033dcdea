package workbook.katas.compression;

/** The starter's methods, so that the pictures can call the code under test. */
public interface Methods {
    int solution(String s);

    String[] cut(String s, int pieceLength);

    String compress(String[] pieces);
}
