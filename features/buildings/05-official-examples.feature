Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 92344.

  @official
  Rule: All the rules hold together

    Scenario: Three attacks and a heal leave half the buildings
      Given buildings with durability:
        """
            0 1 2 3 4
        0 | 5 5 5 5 5
        1 | 5 5 5 5 5
        2 | 5 5 5 5 5
        3 | 5 5 5 5 5
        """
      When I use these skills:
        | skill  | degree | from   | to     |
        | attack | 4      | (0, 0) | (3, 4) |
        | attack | 2      | (2, 0) | (2, 3) |
        | heal   | 2      | (1, 0) | (3, 1) |
        | attack | 1      | (0, 1) | (3, 3) |
      Then 10 buildings stand, with durability:
        """
             0  1  2  3  4
        0 |  1  0  0  0  1
        1 |  3  2  0  0  1
        2 |  1  0 -2 -2  1
        3 |  3  2  0  0  1
        """

    Scenario: Two attacks and a large heal leave six
      Given buildings with durability:
        """
            0 1 2
        0 | 1 2 3
        1 | 4 5 6
        2 | 7 8 9
        """
      When I use these skills:
        | skill  | degree | from   | to     |
        | attack | 4      | (1, 1) | (2, 2) |
        | attack | 2      | (0, 0) | (1, 1) |
        | heal   | 100    | (2, 0) | (2, 0) |
      Then 6 buildings stand, with durability:
        """
              0   1   2
        0 |  -1   0   3
        1 |   2  -1   2
        2 | 107   4   5
        """
