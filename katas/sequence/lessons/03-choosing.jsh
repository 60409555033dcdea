// Choosing among the runs
import static workbook.cli.Shell.*
import static workbook.katas.sequence.SequenceShell.*
walkThrough("sequence", 3) // under /open, prints each step as the file reaches it

// In this sequence both 1 + 2 + 2 and 2 + 3 make 5.
// Predict: which run is the answer?
int[] rising = {1, 2, 2, 3, 9}
result(show(rising, solution(rising, 5)))
// ==> index 0 1 2 3 4
// ==>       1 2 2 3 9
// ==> run   . . = = .
// The shorter, although it is found later. So the search must not stop at its first match.

// Here three runs make 6, and all are two long.
// Predict: which is the answer?
int[] level = {1, 3, 3, 3, 3}
result(show(level, solution(level, 6)))
// ==> index 0 1 2 3 4
// ==>       1 3 3 3 3
// ==> run   . = = . .
// The earliest. Runs are found from left to right, so only a shorter one may replace the best.

// The pointer last reaches the final value here, and only then is there a match.
// Predict: how long is the run that sums to 9?
result(show(rising, solution(rising, 9)))
// ==> index 0 1 2 3 4
// ==>       1 2 2 3 9
// ==> run   . . . . =
// One value. A loop that tests the run before it takes a value in would miss this one.

// Try to break your own solution in these three ways: a later run, a tie, and the very last value.
