// A table of marks
walkThrough(1) // under /open, prints each step as the file reaches it

// The users are numbered by their place in the list.
// Predict: which number does cy have?
String[] ids = {"ann", "bo", "cy"}
result(List.of(ids).indexOf("cy"))
// ==> 2
// For many users, a map from id to number is much faster than this search.

// A report is two ids with a space between them.
// Predict: who is the reporter in "bo cy"?
result("bo cy".split(" ")[0])
// ==> "bo"
// The first id is the reporter, and the second is the reported user.

// Each report marks one cell, in the row of its reporter.
// Predict: which cells do these two reports mark?
result(show(whoReportedWhom(ids, new String[] {"ann cy", "bo cy"})))
// ==>     0 1 2
// ==> 0 | . . x
// ==> 1 | . . x
// ==> 2 | . . .
// They mark column 2, which is that of cy, in the rows of ann and bo.

// Now bo reports ann twice.
// Predict: how many marks does that make?
result(show(whoReportedWhom(ids, new String[] {"bo ann", "bo ann"})))
// ==>     0 1 2
// ==> 0 | . . .
// ==> 1 | x . .
// ==> 2 | . . .
// One. A repeated report marks the same cell again, so it needs no special case.

// The table says who reported whom. The rest of the puzzle only reads it.
