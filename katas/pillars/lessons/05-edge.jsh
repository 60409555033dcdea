// What goes wrong at the edge
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.pillars.PillarsShell.*
walkThrough("pillars", 5) // under /open, prints each step as the file reaches it

// This fault passes both official examples.
// Predict: the wall has size 5. What is the x of its right edge?
var wall = wall(example("lower of two pillars on the right edge"))
result(wall)
// ==> 2 +   +
// ==>       |
// ==> 1 +   +
// ==>       |
// ==> 0 +   +
// ==>   4   5
// It is 5, and pillars may stand there.

// The size n counts the gaps between the joints.
// Predict: how long is the array?
result(wall.pillars.length)
// ==> 6
// There are n + 1 joints each way, from 0 to n.

// Take out the lower pillar.
// Predict: what is left floating?
wall.pillars[5][0] = false
result(floating(wall))
// ==> [pillar at (5, 1)]
// The upper pillar. So this removal must be rolled back.

// To watch a check at work, make a list for the x values that it visits.
// Predict: how does JShell print an empty list?
var seen = new ArrayList<Integer>()
result(seen)
// ==> []
// It prints any object by its toString, which is how walls come out as pictures.

// The neighbourhood of x = 5 runs from 4 to 6, and 6 is off the wall. This loop guards against that
// in the way that habit suggests, with x < n.
// Predict: which x values does it visit?
for (int x = 4; x <= 6; x++) if (x < wall.n) seen.add(x)
result(seen)
// ==> [4]
// It skips 5 along with 6. It never sees the floating pillar, and lets the removal through. The
// guard must be x <= n.

// Now the reference.
// Predict: true or false?
result(isStableAround(wall.pillars, wall.beams, 5, 0))
// ==> false
// It visits x = 5, finds the pillar, and would put the lower one back.

// The same slip in y loses the beams along the top edge. The reference tests bounds in one method,
// has, against the length of the array, so no rule needs to know about edges.
