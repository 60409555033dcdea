// Rule: @hit-and-miss
// Mistake: adds no time for a hit
class HitIsFree extends Reference {
    @Override
    public int solution(int cacheSize, String[] cities) {
        String[] cache = {};
        int time = 0;
        for (String city : cities) {
            if (placeOf(cache, city) < 0) {
                time += MISS;
            }
            cache = afterLookUp(cache, cacheSize, city);
        }
        return time;
    }
}
