// Timing both
import static workbook.cli.Shell.*
import static workbook.katas.buildings.BuildingsShell.*
walkThrough("buildings", 5) // under /open, prints each step as the file reaches it

// siege makes the largest board, all of durability 1, with skills that attack and heal the whole of
// it by 1, in turn.
// Predict: how many visits will the plain loop make?
var big = siege(1_000)
result(big)
// ==> 1,000,000 buildings and 1,000 skills
// A million for each skill, so a billion.

// time runs what follows the arrow, and prints how long it took. This takes a moment.
// Predict: how many buildings stand, and how many seconds will it take?
result(time(() -> plainLoop(big.board, big.skills)))
// ==> 1000000
// All stand, since each attack is healed. The time was for one in 250 of the skills that the judge
// allows.

// The same input, by the imos method.
// Predict: how many times faster will it be?
result(time(() -> solution(big.board, big.skills)))
// ==> 1000000
// The same answer from 4,000 marks and a few passes over the board, in milliseconds.

// Now the full size.
// Predict: how long would the plain loop need for this?
var full = siege(250_000)
result(full)
// ==> 1,000,000 buildings and 250,000 skills
// 250 times what it took before. There is no need to wait for that.

// The imos method again.
// Predict: will it take 250 times as long as before?
result(time(() -> solution(full.board, full.skills)))
// ==> 1000000
// Far less, and it may even be faster, as Java has warmed up. Only the marking has grown, to a
// million marks; the sweeps do not depend on the number of skills.

// The plain loop costs buildings times skills; the imos method costs buildings plus skills. To time
// your own: time(() -> mine.solution(full.board, full.skills)), which includes sending it the
// input.
