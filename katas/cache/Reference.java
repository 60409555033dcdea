package workbook.katas.cache;

import java.util.ArrayList;
import java.util.List;

/**
 * City Cache. A cache is an array of cities, with the oldest first.
 *
 * <p>N look-ups in a cache of size C take O(N * C) time and O(C) space.
 */
class Reference {
    static final int HIT = 1;
    static final int MISS = 5;

    /** The index of the city in the cache, or -1 if it is not there. */
    int placeOf(String[] cache, String city) {
        for (int i = 0; i < cache.length; i++) {
            if (cache[i].equalsIgnoreCase(city)) {
                return i;
            }
        }
        return -1;
    }

    /** The city becomes the newest. It is added before the oldest is dropped, so size 0 is no special case. */
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        List<String> cities = new ArrayList<>(List.of(cache));
        int place = placeOf(cache, city);
        if (place >= 0) {
            cities.remove(place);
        }
        cities.add(city);
        if (cities.size() > cacheSize) {
            cities.remove(0);
        }
        return cities.toArray(new String[0]);
    }

    /** The seconds that all the look-ups take. */
    public int solution(int cacheSize, String[] cities) {
        String[] cache = {};
        int time = 0;
        for (String city : cities) {
            time += placeOf(cache, city) >= 0 ? HIT : MISS;
            cache = afterLookUp(cache, cacheSize, city);
        }
        return time;
    }
}
