Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 60061.

  @official
  Rule: All the rules hold together

    Scenario: Eight commands build a bridge on two levels
      Given an empty wall of size 5
      When I try these commands:
        | action | part   | x | y |
        | build  | pillar | 1 | 0 |
        | build  | beam   | 1 | 1 |
        | build  | pillar | 2 | 1 |
        | build  | beam   | 2 | 2 |
        | build  | pillar | 5 | 0 |
        | build  | pillar | 5 | 1 |
        | build  | beam   | 4 | 2 |
        | build  | beam   | 3 | 2 |
      Then the wall holds:
        """
        2 +   +---+---+---+
              |           |
        1 +---+   +   +   +
          |               |
        0 +   +   +   +   +
          1   2   3   4   5
        """
      And the answer lists, in this order:
        | part   | x | y |
        | pillar | 1 | 0 |
        | beam   | 1 | 1 |
        | pillar | 2 | 1 |
        | beam   | 2 | 2 |
        | beam   | 3 | 2 |
        | beam   | 4 | 2 |
        | pillar | 5 | 0 |
        | pillar | 5 | 1 |

    Scenario: A bridge loses its middle pillar, and two commands are ignored
      Given an empty wall of size 5
      When I try these commands:
        | action | part   | x | y |
        | build  | pillar | 0 | 0 |
        | build  | pillar | 2 | 0 |
        | build  | pillar | 4 | 0 |
        | build  | beam   | 0 | 1 |
        | build  | beam   | 1 | 1 |
        | build  | beam   | 2 | 1 |
        | build  | beam   | 3 | 1 |
        | remove | pillar | 2 | 0 |
        | remove | beam   | 1 | 1 |
        | build  | pillar | 2 | 2 |
      Then the wall holds:
        """
        3 +   +   +   +   +

        2 +   +   +   +   +

        1 +---+---+---+---+
          |               |
        0 +   +   +   +   +
          0   1   2   3   4
        """
      And the answer lists, in this order:
        | part   | x | y |
        | pillar | 0 | 0 |
        | beam   | 0 | 1 |
        | beam   | 1 | 1 |
        | beam   | 2 | 1 |
        | beam   | 3 | 1 |
        | pillar | 4 | 0 |
