// Rule: @digits
// Mistake: takes a count of 100 or more for two digits
class CountIsTwoDigitsAtMost extends Reference {
    @Override
    String run(int count, String piece) {
        return super.run(Math.min(count, 99), piece);
    }
}
