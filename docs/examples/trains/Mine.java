/** It passes the examples in README.md, and has one mistake. */
class Solution {
    public int solution(int[] times) {
        int shortest = Integer.MAX_VALUE;
        for (int i = 1; i < times.length; i++) {
            shortest = Math.min(shortest, Math.abs(times[i] - times[i - 1]));
        }
        return shortest;
    }
}
