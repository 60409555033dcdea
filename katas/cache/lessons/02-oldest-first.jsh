// The oldest city goes first
walkThrough(2) // under /open, prints each step as the file reaches it

// A list is easier to change than an array. This cache has size 2, and Rome is a miss.
// Predict: where does add put it?
var list = new ArrayList<>(List.of("Jeju", "Seoul"))
list.add("Rome")
result(list)
// ==> [Jeju, Seoul, Rome]
// At the end, where the newest city belongs. But the list is now too long.

// The city that was looked up longest ago has to go.
// Predict: at which index is it?
list.remove(0)
result(list)
// ==> [Seoul, Rome]
// It is always at index 0, because every look-up adds at the other end.

// Now Seoul is looked up again. That is a hit, and it makes Seoul the newest.
// Predict: which city is the oldest afterwards?
list.remove("Seoul")
list.add("Seoul")
result(list)
// ==> [Rome, Seoul]
// Rome. The hit has saved Seoul from being dropped next.

// afterLookUp does all three things: it takes the city out, adds it, and drops one if it must.
// Predict: what is left in a cache of size 0?
result(show(afterLookUp(new String[0], 0, "Rome")))
// ==> []
// Nothing. Rome is added first and dropped at once, so size 0 needs no special case.

// A hit and a miss change the cache in the same way. Only their cost differs.
