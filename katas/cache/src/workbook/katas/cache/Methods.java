package workbook.katas.cache;

/** The starter's methods, so that the pictures can call the code under test. */
public interface Methods {
    int solution(int cacheSize, String[] cities);

    int placeOf(String[] cache, String city);

    String[] afterLookUp(String[] cache, int cacheSize, String city);
}
