import java.util.List;

// Rule: @any-case
// Mistake: takes capital and small letters for different ones
class CaseCounts extends Reference {
    @Override
    int placeOf(String[] cache, String city) {
        return List.of(cache).indexOf(city);
    }
}
