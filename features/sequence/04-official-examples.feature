Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 178870.

  @official
  Rule: All the rules hold together

    Scenario: Three and four make seven
      Given the sequence 1 2 3 4 5
      When I look for a run that sums to 7
      Then the answer is the run from 2 to 3

    Scenario: The last value alone beats two longer runs
      Given the sequence 1 1 1 2 3 4 5
      When I look for a run that sums to 5
      Then the answer is the run from 6 to 6

    Scenario: The first three of five twos make six
      Given the sequence 2 2 2 2 2
      When I look for a run that sums to 6
      Then the answer is the run from 0 to 2
