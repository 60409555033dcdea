// Rule: @no-room
// Mistake: keeps a city in a cache of size 0
class HoldsOneAtSizeZero extends Reference {
    @Override
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        return super.afterLookUp(cache, Math.max(1, cacheSize), city);
    }
}
