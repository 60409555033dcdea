Feature: The largest number

  @largest
  Rule: The answer is the largest number of the list

    Scenario: The larger of two numbers is found
      When I look among 3 and 7
      Then the largest is 7
