// Rule: @size
// Mistake: keeps one city more than the cache has room for
class HoldsOneTooMany extends Reference {
    @Override
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        return super.afterLookUp(cache, cacheSize == 0 ? 0 : cacheSize + 1, city);
    }
}
