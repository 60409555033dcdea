Feature: The order of the answer
  The answer names each part that stands at the end. The order in which the parts were
  built makes no difference to it.

  @answer-by-joint
  Rule: The answer goes by x, and then by y

    Scenario: The left pillar comes first, though it was built last
      Given a wall of size 5 holding:
        """
        1 +   +   +
                  |
        0 +   +   +
          1   2   3
        """
      When I try to build a pillar at (1, 0)
      Then the wall holds:
        """
        1 +   +   +
          |       |
        0 +   +   +
          1   2   3
        """
      And the answer lists, in this order:
        | part   | x | y |
        | pillar | 1 | 0 |
        | pillar | 3 | 0 |

    Scenario: A high part on the left comes before a low part on the right
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
          |   |
        0 +   +
          1   2
        """
      When I try to build a pillar at (1, 1)
      Then the wall holds:
        """
        2 +   +
          |
        1 +   +
          |   |
        0 +   +
          1   2
        """
      And the answer lists, in this order:
        | part   | x | y |
        | pillar | 1 | 0 |
        | pillar | 1 | 1 |
        | pillar | 2 | 0 |

    Scenario: The lower part comes first, though it was built last
      Given a wall of size 5 holding:
        """
        2 +   +
              |
        1 +---+
          |
        0 +   +
          1   2
        """
      When I try to build a pillar at (2, 0)
      Then the wall holds:
        """
        2 +   +
              |
        1 +---+
          |   |
        0 +   +
          1   2
        """
      And the answer lists, in this order:
        | part   | x | y |
        | pillar | 1 | 0 |
        | beam   | 1 | 1 |
        | pillar | 2 | 0 |
        | pillar | 2 | 1 |

    Scenario: x = 9 comes before x = 10
      Given a wall of size 10 holding:
        """
        1 +   +
              |
        0 +   +
          9   10
        """
      When I try to build a pillar at (9, 0)
      Then the wall holds:
        """
        1 +   +
          |   |
        0 +   +
          9   10
        """
      And the answer lists, in this order:
        | part   | x  | y |
        | pillar | 9  | 0 |
        | pillar | 10 | 0 |

  @answer-pillar-first
  Rule: At one joint, the answer has the pillar before the beam

    Scenario: The pillar comes first when it was built last
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
          |
        0 +   +
          0   1
        """
      When I try to build a pillar at (0, 1)
      Then the wall holds:
        """
        2 +   +
          |
        1 +---+
          |
        0 +   +
          0   1
        """
      And the answer lists, in this order:
        | part   | x | y |
        | pillar | 0 | 0 |
        | pillar | 0 | 1 |
        | beam   | 0 | 1 |

    Scenario: The pillar comes first when it was built first
      Given a wall of size 5 holding:
        """
        2 +   +
          |
        1 +   +
          |
        0 +   +
          0   1
        """
      When I try to build a beam at (0, 1)
      Then the wall holds:
        """
        2 +   +
          |
        1 +---+
          |
        0 +   +
          0   1
        """
      And the answer lists, in this order:
        | part   | x | y |
        | pillar | 0 | 0 |
        | pillar | 0 | 1 |
        | beam   | 0 | 1 |
