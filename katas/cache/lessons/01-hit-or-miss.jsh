// Hit or miss
walkThrough(1) // under /open, prints each step as the file reaches it

// A cache is an array of cities, with the oldest first. placeOf searches it.
// Predict: at which place is "Seoul"?
String[] cache = {"Jeju", "Seoul"}
result(placeOf(cache, "Seoul"))
// ==> 1
// Places count from 0. The city is in the cache, so this look-up is a hit.

// Rome is not in the cache.
// Predict: what does placeOf give for it?
result(placeOf(cache, "Rome"))
// ==> -1
// No place has the number -1, so it can stand for a miss.

// The search compares the city with each name in turn. Here is the usual way to compare two texts.
// Predict: does it find that "SEOUL" is "Seoul"?
result(cache[1].equals("SEOUL"))
// ==> false
// No. With equals, this look-up would wrongly be a miss.

// In this puzzle, capital and small letters count as the same.
// Predict: and with equalsIgnoreCase?
result(cache[1].equalsIgnoreCase("SEOUL"))
// ==> true
// That is the test that placeOf needs.

// One loop over the cache tells a hit from a miss. The next lesson changes the cache.
