// Rows tell who gets a mail
walkThrough(3) // under /open, prints each step as the file reaches it

// There are two users, ann and bo, and they report each other.
// Predict: how many reports is that?
String[] both = {"ann bo", "bo ann"}
result(both.length)
// ==> 2
// Each of them has one reporter.

// The table and its columns come first.
// Predict: who is suspended if k is 1?
String[] two = {"ann", "bo"}
result(show(suspended(whoReportedWhom(two, both), 1)))
// ==> [true,true]
// Both are. The report of a suspended user still counts.

// A user gets a mail for each mark of their row that is in the column of a suspended user.
// Predict: does a suspended user get a mail?
result(steps(two, both, 1))
// ==> Read the reports
// ==> The user on the left reports the user on the right
// ==>  reporter  reported user
// ==>  ann       bo
// ==>  bo        ann
// ==>
// ==> Count the reporters, and send the mails
// ==> k is 1, so one reporter suspends a user
// ==>  user  reported by  suspended  mails about  mails
// ==>  ann   bo           yes        bo           1
// ==>  bo    ann          yes        ann          1
// Yes. Only the reported user has to be suspended, and nothing is asked about the reporter.

// solution gives the mails of each user, in the order of the ids.
// Predict: how many mails are sent if k is 2?
result(show(solution(two, both, 2)))
// ==> [0,0]
// None. Each user has only one reporter, so nobody is suspended.

// Mark the table, count its columns, and then count its rows.
