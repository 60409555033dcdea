// Adding up the time
walkThrough(3) // under /open, prints each step as the file reaches it

// A miss takes 5 seconds, and a hit takes 1. The cache starts empty, and Jeju is looked up.
// Predict: what does it cost, if we search after the cache has changed?
result(placeOf(afterLookUp(new String[0], 2, "Jeju"), "Jeju") >= 0 ? 1 : 5)
// ==> 1
// That is wrong, because the first look-up must be a miss. So search first, and change the cache afterwards.

// steps does that for each city, and draws it. Here the cache has size 2.
// Predict: how many of the look-ups are hits?
String[] trip = {"Jeju", "Rome", "jeju", "LA", "Rome"}
result(steps(2, trip))
// ==> Look up each city
// ==> The cache has size 2
// ==>  look up  seconds  total  cache, oldest first  dropped
// ==>  Jeju     miss 5   5     [Jeju] .
// ==>  Rome     miss 5   10     Jeju [Rome]
// ==>  jeju     hit 1    11     Rome [jeju]
// ==>  LA       miss 5   16     jeju [LA]            Rome
// ==>  Rome     miss 5   21     LA   [Rome]          jeju
// One. That hit makes Rome the oldest, so LA pushes it out.

// solution is that loop, and returns the total.
// Predict: how long does the same trip take with a cache of size 3?
result(solution(3, trip))
// ==> 17
// Nothing is dropped now. Three misses and two hits make 17.

// For each city: search, add the cost, and then change the cache.
