Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 92334.

  @official
  Rule: All the rules hold together

    Scenario: Two of four users are suspended
      Given the users muzi, frodo, apeach and neo
      And muzi reports frodo
      And apeach reports frodo
      And frodo reports neo
      And muzi reports neo
      And apeach reports muzi
      When 2 reporters are enough to suspend a user
      Then muzi gets 2 mails
      And frodo gets 1 mail
      And apeach gets 1 mail
      And nobody else gets a mail

    Scenario: Four reports by one user suspend nobody
      Given the users con and ryan
      And ryan reports con
      And ryan repeats that report 3 times
      When 3 reporters are enough to suspend a user
      Then nobody gets a mail
