Feature: Listing the parts of a wall
  The puzzle wants the finished wall as a list of its parts, in a fixed order.

  @list-every-part
  Rule: The list names every part once

    Scenario: An empty wall gives an empty list
      Given an empty wall of size 5
      When I list the parts
      Then the list is empty

    Scenario: A pillar and a beam are both listed
      Given a wall of size 5 holding:
        """
        1 +---+
          |
        0 +   +
          1   2
        """
      When I list the parts
      Then the list reads:
        | part   | x | y |
        | pillar | 1 | 0 |
        | beam   | 1 | 1 |

    Scenario: Parts on the right edge and along the top are listed too
      Given a wall of size 5 holding:
        """
        5 +---+
              |
        4 +   +
              |
        3 +   +
              |
        2 +   +
              |
        1 +   +
              |
        0 +   +
          4   5
        """
      When I list the parts
      Then the list reads:
        | part   | x | y |
        | beam   | 4 | 5 |
        | pillar | 5 | 0 |
        | pillar | 5 | 1 |
        | pillar | 5 | 2 |
        | pillar | 5 | 3 |
        | pillar | 5 | 4 |

  @list-order
  Rule: The list goes by x, then by y, with a pillar before a beam

    Scenario: A high part on the left is listed before a low part on the right
      Given a wall of size 5 holding:
        """
        2 +   +
          |
        1 +   +
          |   |
        0 +   +
          1   2
        """
      When I list the parts
      Then the list reads:
        | part   | x | y |
        | pillar | 1 | 0 |
        | pillar | 1 | 1 |
        | pillar | 2 | 0 |

    Scenario: At one joint, the pillar comes before the beam
      Given a wall of size 5 holding:
        """
        2 +   +
          |
        1 +---+
          |
        0 +   +
          1   2
        """
      When I list the parts
      Then the list reads:
        | part   | x | y |
        | pillar | 1 | 0 |
        | pillar | 1 | 1 |
        | beam   | 1 | 1 |
