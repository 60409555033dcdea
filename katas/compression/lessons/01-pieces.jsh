// Cutting into pieces
walkThrough(1) // under /open, prints each step as the file reaches it

// A piece is a part of the text. substring takes the first index, and the index after the last.
// Predict: which piece of 2 letters starts at index 2?
var s = "abababc"
result(s.substring(2, 2 + 2))
// ==> "ab"
// The pieces start at 0, 2, 4 and 6.

// The text has seven letters, so substring(6, 8) would throw.
// Predict: what is the last piece?
result(s.substring(6, Math.min(s.length(), 6 + 2)))
// ==> "c"
// It ends where the text ends. It is shorter, and it still counts.

// cut does that for every start.
// Predict: how many pieces of 2 does it give?
result(show(cut(s, 2)))
// ==> ["ab","ab","ab","c"]
// Four, and three of them are equal.

// Now the c is at the start.
// Predict: are three pieces still equal?
result(show(cut("cababab", 2)))
// ==> ["ca","ba","ba","b"]
// No, only two. The cuts cannot move to where the repeats begin.

// One length always gives one list of pieces. The next lesson writes that list down.
