// Rule: @digits
// Mistake: takes every count for one digit
class CountIsOneDigit extends Reference {
    @Override
    String run(int count, String piece) {
        return super.run(Math.min(count, 9), piece);
    }
}
