import java.util.Arrays;

// Rule: @oldest-goes
// Mistake: drops the newest city when the cache is full
class DropsTheNewest extends Reference {
    @Override
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        boolean needsRoom = cacheSize > 0 && cache.length == cacheSize && placeOf(cache, city) < 0;
        return super.afterLookUp(needsRoom ? Arrays.copyOf(cache, cacheSize - 1) : cache, cacheSize, city);
    }
}
