package workbook.catalog;

/** The reference of {@link Largest}. */
class Solution {
    int solution(int[] numbers) {
        int largest = numbers[0];
        for (int number : numbers) {
            largest = Math.max(largest, number);
        }
        return largest;
    }
}
