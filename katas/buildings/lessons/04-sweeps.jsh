// Each sweep
import static workbook.cli.Shell.*
import static workbook.katas.buildings.BuildingsShell.*
walkThrough("buildings", 4) // under /open, prints each step as the file reaches it

// Every scenario in features/ can be loaded by its title, or by a part of it. These are the marks
// of an attack of 3 on (1, 1) to (2, 2).
// Predict: where are the four marks, and which are negative?
var marks = grid(example("Four corners become two lines"))
result(marks)
// ==>      0  1  2  3  4
// ==> 0 |  0  0  0  0  0
// ==> 1 |  0 -3  0  3  0
// ==> 2 |  0  0  0  0  0
// ==> 3 |  0  3  0 -3  0
// ==> 4 |  0  0  0  0  0
// The attack itself, -3, is at the top left and past the bottom right.

// Each row is now a case of the trick in one dimension.
// Predict: what do rows 1 and 3 become?
sweepRows(marks.cells)
result(marks)
// ==>      0  1  2  3  4
// ==> 0 |  0  0  0  0  0
// ==> 1 |  0 -3 -3  0  0
// ==> 2 |  0  0  0  0  0
// ==> 3 |  0  3  3  0  0
// ==> 4 |  0  0  0  0  0
// Two lines as wide as the rectangle. Read down column 1 or 2: each holds a start and a stop, the
// same trick again.

// So sweep the columns, from top to bottom.
// Predict: which cells end at -3?
sweepColumns(marks.cells)
result(marks)
// ==>      0  1  2  3  4
// ==> 0 |  0  0  0  0  0
// ==> 1 |  0 -3 -3  0  0
// ==> 2 |  0 -3 -3  0  0
// ==> 3 |  0  0  0  0  0
// ==> 4 |  0  0  0  0  0
// Those of the rectangle. Each cell now holds the sum of all the marks above it and to its left.

// For one skill, that was more work than the plain loop. The gain comes with many. These marks are
// for an attack of 1 on (0, 0) to (1, 1), and a heal of 3 on (1, 1) to (1, 2).
// Predict: how many marks are there?
var marks = grid("-1 0 1 0", "0 3 0 -3", "1 -3 -1 3")
result(marks)
// ==>      0  1  2  3
// ==> 0 | -1  0  1  0
// ==> 1 |  0  3  0 -3
// ==> 2 |  1 -3 -1  3
// Eight, in one grid. Nothing records which skill a mark came from.

// One pair of sweeps, as before.
// Predict: what is the change at (1, 1), where the two overlap?
sweepRows(marks.cells)
sweepColumns(marks.cells)
result(marks)
// ==>      0  1  2  3
// ==> 0 | -1 -1  0  0
// ==> 1 | -1  2  3  0
// ==> 2 |  0  0  0  0
// It is -1 + 3. A sweep only adds, so sweeping the sum of the marks gives the sum of the
// rectangles.

// Mark every skill, sweep the rows, sweep the columns, add the board. durabilityAfter is those four
// steps.
