// Trying every length
walkThrough(3) // under /open, prints each step as the file reaches it

// Nothing tells you which length is best. steps tries each, and draws the results.
// Predict: which length is best for abcabc?
result(steps("abcabc"))
// ==> Try each length of piece
// ==> Each ( ) is one run of equal pieces
// ==>  length  pieces              written as  characters
// ==>  1       (a)(b)(c)(a)(b)(c)  abcabc      6
// ==>  2       (ab)(ca)(bc)        abcabc      6
// ==>  3       (abc abc)           2abc       [4]
// ==>  4       (abca)(bc)          abcabc      6
// ==>  5       (abcab)(c)          abcabc      6
// ==>  6       (abcabc)            abcabc      6
// Pieces of 3 are. Such a piece is half of the text, and no longer one can repeat.

// So it is enough to try the lengths from 1 up to half of the text.
// Predict: how many lengths is that for the text "a"?
result("a".length() / 2)
// ==> 0
// None, so the loop does not run at all.

// solution starts with the length of the text as the best result so far.
// Predict: what does it answer for "a"?
result(solution("a"))
// ==> 1
// The text can always stay as it is, so one letter needs no special case.

// For each length: cut, write down the runs, and keep the shortest result.
