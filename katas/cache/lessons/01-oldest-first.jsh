// The oldest city goes first
walkThrough(1) // under /open, prints each step as the file reaches it

// A cache is an array of cities, with the oldest first. reference has the kata's own methods.
// Predict: at which place is "SEOUL"?
String[] cache = {"Jeju", "Seoul"}
result(reference.placeOf(cache, "SEOUL"))
// ==> 1
// Places count from 0, and capital letters make no difference.

// This cache has size 2, so it is full. Now Rome is looked up.
// Predict: which city has to go?
result(show(reference.afterLookUp(cache, 2, "Rome")))
// ==> ["Seoul","Rome"]
// Jeju was looked up longest ago.

// Start from Jeju and Seoul again, and look up Jeju. That is a hit.
// Predict: does the cache change?
cache = reference.afterLookUp(cache, 2, "Jeju")
result(show(cache))
// ==> ["Seoul","Jeju"]
// It holds the same cities, but Jeju is now the newest.

// Rome is looked up once more.
// Predict: which city has to go this time?
result(show(reference.afterLookUp(cache, 2, "Rome")))
// ==> ["Jeju","Rome"]
// Seoul. The hit has saved Jeju.

// A miss takes 5 seconds, and a hit takes 1.
// Predict: how long do two look-ups of one city take, if the cache has size 0?
result(reference.solution(0, new String[] {"Jeju", "Jeju"}))
// ==> 10
// The city goes in and is dropped at once, so both are misses.

// A hit and a miss do the same to the cache: the city leaves its old place, if it had one, and goes to the end.
