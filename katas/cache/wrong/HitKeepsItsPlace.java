// Rule: @hit-renews
// Mistake: leaves the city of a hit in its old place
class HitKeepsItsPlace extends Reference {
    @Override
    String[] afterLookUp(String[] cache, int cacheSize, String city) {
        return placeOf(cache, city) >= 0 ? cache : super.afterLookUp(cache, cacheSize, city);
    }
}
