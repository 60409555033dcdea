import java.util.ArrayList;
import java.util.List;

// Rule: @hit-drops-nothing
// Mistake: adds the city again on a hit, and keeps its old entry too
class HitAddsACopy extends Reference {
    @Override
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        List<String> cities = new ArrayList<>(List.of(cache));
        cities.add(city);
        if (cities.size() > cacheSize) {
            cities.remove(0);
        }
        return cities.toArray(new String[0]);
    }
}
