Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 92334.

  @official
  Rule: All the rules hold together

    Scenario: Two of four users are suspended
      Given id_list is ["muzi", "frodo", "apeach", "neo"]
      And report is ["muzi frodo", "apeach frodo", "frodo neo", "muzi neo", "apeach muzi"]
      And k is 2
      When the solution runs
      Then it returns [2, 1, 1, 0]

    Scenario: Four reports by one user suspend nobody
      Given id_list is ["con", "ryan"]
      And report is ["ryan con", "ryan con", "ryan con", "ryan con"]
      And k is 3
      When the solution runs
      Then it returns [0, 0]
