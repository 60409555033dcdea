// Pieces and runs
walkThrough(1) // under /open, prints each step as the file reaches it

// The text is cut from its start into pieces of one length. reference has the kata's own methods.
// Predict: how many pieces of 2 do seven letters make?
String[] pieces = reference.cut("abababc", 2)
result(show(pieces))
// ==> ["ab","ab","ab","c"]
// Four. The last one is shorter, and it still counts.

// Equal pieces that stand next to each other are written once, after their count.
// Predict: how many characters do these four pieces take?
result(reference.compress(pieces).length())
// ==> 4
// They read 3abc. The piece c stands by itself, so it has no count.

// Now the c is at the start.
// Predict: is the result as short as before?
result(show(reference.cut("cababab", 2)))
// ==> ["ca","ba","ba","b"]
// No, it reads ca2bab. The cuts cannot move to where the repeats begin.

// A count is written with digits.
// Predict: how many characters do ten equal letters take?
result(reference.solution("a".repeat(10)))
// ==> 3
// They read 10a. A solution that adds 1 for each count goes wrong here.

// Nothing tells you which length of piece is best. The text is short, so you can simply try them all.
