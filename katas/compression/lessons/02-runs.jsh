// Writing down the runs
walkThrough(2) // under /open, prints each step as the file reaches it

// Equal pieces that stand next to each other are a run. A run goes on while the next piece is equal.
// Predict: does == find that the first two pieces are equal?
var pieces = cut("abababc", 2)
result(pieces[0] == pieces[1])
// ==> false
// No. They are two objects with the same letters, so compare them with equals.

// compress counts each run, and writes the count before the piece.
// Predict: how does it write ab ab ab c?
result(compress(pieces))
// ==> "3abc"
// The piece c stands alone, so it has no count.

// Here a b stands between the letters a.
// Predict: is it written as 4ab?
result(compress(cut("aabaa", 1)))
// ==> "2ab2a"
// No. A run ends at the first piece that differs, and the last run is written too.

// A count is written with digits.
// Predict: how many characters do ten equal letters take?
result(compress(cut("a".repeat(10), 1)).length())
// ==> 3
// They read 10a. Code that adds 1 for each count goes wrong here.

// It is safest to write the text, and then to measure it.
