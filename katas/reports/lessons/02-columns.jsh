// Columns tell who is suspended
walkThrough(2) // under /open, prints each step as the file reaches it

// Here are three users again.
// Predict: how many are in the list?
String[] ids = {"ann", "bo", "cy"}
result(ids.length)
// ==> 3
// So the table has three rows and three columns.

// The marks in the column of a user are their reporters.
// Predict: which column has the most marks?
var t = whoReportedWhom(ids, "ann cy,bo cy,bo ann".split(","))
result(show(t))
// ==>     0 1 2
// ==> 0 | . . x
// ==> 1 | x . x
// ==> 2 | . . .
// Column 2. Both ann and bo have reported cy.

// A user is suspended if their column has k marks or more.
// Predict: who is suspended if k is 2?
result(show(suspended(t, 2)))
// ==> [false,false,true]
// Only cy. The row of bo has two marks too, but a row counts the reports that a user has made.

// With a smaller k, more users are suspended.
// Predict: and if k is 1?
result(show(suspended(t, 1)))
// ==> [true,false,true]
// Now ann is suspended too, and cy still is. So the test is >= k, and not == k.

// Count every column first. No mail can be sent before that.
