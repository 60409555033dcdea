Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 60057.

  @official
  Rule: All the rules hold together

    Scenario: Pieces of one letter are best
      Given s is "aabbaccc"
      When the solution runs
      Then it returns 7

    Scenario: Two halves are best
      Given s is "ababcdcdababcdcd"
      When the solution runs
      Then it returns 9

    Scenario: Pieces of three are best
      Given s is "abcabcdede"
      When the solution runs
      Then it returns 8

    Scenario: Pieces of six are best
      Given s is "abcabcabcabcdededededede"
      When the solution runs
      Then it returns 14

    Scenario: One letter at the start spoils every run
      Given s is "xababcdcdababcdcd"
      When the solution runs
      Then it returns 17
