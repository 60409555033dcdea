// Rule: @size
// Mistake: keeps one city more than the cache has room for
class HoldsOneTooManyAtAnySize extends Reference {
    @Override
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        return super.afterLookUp(cache, cacheSize + 1, city);
    }
}
