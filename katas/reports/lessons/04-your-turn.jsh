// Your turn: write suspended
walkThrough(4) // under /open, prints each step as the file reaches it

// Now you write a method yourself. suspended says for each user whether their column has k marks or
// more. Start with one that is clearly wrong, so that you see a scenario fail.
// Type: boolean[] suspended(boolean[][] reported, int k) { return null; }

// From now on, the name suspended means your method. Run its scenarios.
// Type: test("suspended")

// Type the method again, with just enough code for the scenario that failed. Test it, and repeat
// until none fails. The column of a user is reported[0][user], reported[1][user], and so on.
// Type: boolean[] suspended(boolean[][] reported, int k) {

// When every scenario passes, put the method into your file.
// Type: keep("suspended")

// You can write whoReportedWhom in the same way.
