// Rule: @no-gain
// Mistake: tries no piece at all on a text of one letter
class NoAnswerForOneLetter extends Reference {
    @Override
    public int solution(String s) {
        return s.length() == 1 ? Integer.MAX_VALUE : super.solution(s);
    }
}
