// Rule: @size
// Mistake: drops a city as soon as the cache is full
class HoldsOneTooFew extends Reference {
    @Override
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        return super.afterLookUp(cache, cacheSize - 1, city);
    }
}
