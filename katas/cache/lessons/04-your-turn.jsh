// Your turn: write placeOf
walkThrough(4) // under /open, prints each step as the file reaches it

// Now you write a method yourself. placeOf gives the index of a city in the cache, or -1 if it is
// not there. Start with one that is clearly wrong, so that you see a scenario fail.
// Type: int placeOf(String[] cache, String city) { return 0; }

// From now on, the name placeOf means your method. Run its scenarios.
// Type: test("placeOf")

// Type the method again, with just enough code for the scenario that failed. Test it, and repeat
// until none fails. Two texts are compared with equals, or with equalsIgnoreCase.
// Type: int placeOf(String[] cache, String city) {

// When every scenario passes, put the method into your file.
// Type: keep("placeOf")

// You can write afterLookUp in the same way.
