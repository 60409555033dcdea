Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 60057.

  @official
  Rule: All the rules hold together

    Scenario: Pieces of one letter are best
      Given the text aabbaccc
      When I compress it as far as I can
      Then 7 characters are left

    Scenario: Two halves are best
      Given the text ababcdcdababcdcd
      When I compress it as far as I can
      Then 9 characters are left

    Scenario: Pieces of three are best
      Given the text abcabcdede
      When I compress it as far as I can
      Then 8 characters are left

    Scenario: Pieces of six are best
      Given the text abcabcabcabcdededededede
      When I compress it as far as I can
      Then 14 characters are left

    Scenario: One letter at the start spoils every run
      Given the text xababcdcdababcdcd
      When I compress it as far as I can
      Then 17 characters are left
