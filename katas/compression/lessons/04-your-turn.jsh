// Your turn: write cut
walkThrough(4) // under /open, prints each step as the file reaches it

// Now you write a method yourself. cut gives the pieces of a text, from its start. The last one
// may be shorter. Start with one that is clearly wrong, so that you see a scenario fail.
// Type: String[] cut(String s, int pieceLength) { return new String[0]; }

// From now on, the name cut means your method. Run its scenarios.
// Type: test("cut")

// Type the method again, with just enough code for the scenario that failed. Test it, and repeat
// until none fails. s.substring(from, to) gives one piece.
// Type: String[] cut(String s, int pieceLength) {

// When every scenario passes, put the method into your file.
// Type: keep("cut")

// You can write compress in the same way.
