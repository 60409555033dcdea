/** It tries every pair of trains. That is slow, but easy to trust. */
class Solution {
    public int solution(int[] times) {
        int shortest = Integer.MAX_VALUE;
        for (int one = 0; one < times.length; one++) {
            for (int other = 0; other < one; other++) {
                shortest = Math.min(shortest, Math.abs(times[one] - times[other]));
            }
        }
        return shortest;
    }
}
