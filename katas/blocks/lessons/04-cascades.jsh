// Cascades
import static workbook.cli.Shell.*
import static workbook.katas.blocks.BlocksShell.*
walkThrough("blocks", 4) // under /open, prints each step as the file reaches it

// This is the first official example.
// Predict: its title is "Six blocks pop, and then eight more". How many squares can there be at the
// start?
var board = board(example("Six blocks pop, and then eight"))
result(board)
// ==>     0 1 2 3 4
// ==> 0 | C C B D E
// ==> 1 | A A A D E
// ==> 2 | A A A B F
// ==> 3 | C C B B F
// Two, both of A, sharing a side. The other eight blocks are in no square yet.

// Round 1: find and pop.
// Predict: which blocks are left hanging?
popMarked(board.cells, findSquares(board.cells))
result(board)
// ==>     0 1 2 3 4
// ==> 0 | C C B D E
// ==> 1 | . . . D E
// ==> 2 | . . . B F
// ==> 3 | C C B B F
// The C, C and B of the top row.

// They fall.
// Predict: which new squares form?
letFall(board.cells)
result(board)
// ==>     0 1 2 3 4
// ==> 0 | . . . D E
// ==> 1 | . . . D E
// ==> 2 | C C B B F
// ==> 3 | C C B B F
// One of C and one of B. Neither was there before, so the search has to start again after every
// fall.

// Round 2: find and pop.
// Predict: how many pop?
result(popMarked(board.cells, findSquares(board.cells)))
// ==> 8
// Both new squares, at once.

// And fall.
// Predict: where do the two D blocks end?
letFall(board.cells)
result(board)
// ==>     0 1 2 3 4
// ==> 0 | . . . . E
// ==> 1 | . . . . E
// ==> 2 | . . . D F
// ==> 3 | . . . D F
// On the bottom, since the B blocks under them have gone.

// Round 3.
// Predict: how many pop?
result(popMarked(board.cells, findSquares(board.cells)))
// ==> 0
// None. So nothing falls, and a further round would see the very same board. This is when to stop.

// solution plays the whole game, from the rows as strings.
// Predict: what is the answer?
result(solution(4, 5, "CCBDE", "AAADE", "AAABF", "CCBBF"))
// ==> 14
// The counts of the rounds, added up: 6 + 8.

// Find, pop, fall, until a round pops nothing. Each round that goes on takes at least four blocks
// off the board, so the game always ends.
