package largest;

class Solution {
    public int solution(int[] numbers) {
        throw new UnsupportedOperationException();
    }
}
