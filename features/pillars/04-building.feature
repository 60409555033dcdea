Feature: Building
  Commands are carried out one after another. A command to build is obeyed if the new
  part is supported at that moment, and is ignored otherwise.

  @build-pillar
  Rule: A pillar is built on the floor or on a pillar, and not in mid-air
    The wall starts empty. A command to build is obeyed only if the part would be
    supported.

    Scenario: A pillar is built on the floor
      Given an empty wall of size 5
      When I try to build a pillar at (2, 0)
      Then the wall holds:
        """
        1 +   +
              |
        0 +   +
          1   2
        """

    Scenario: A pillar is built on a pillar
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
              |
        0 +   +
          1   2
        """
      When I try to build a pillar at (2, 1)
      Then the wall holds:
        """
        2 +   +
              |
        1 +   +
              |
        0 +   +
          1   2
        """

    Scenario: A pillar in mid-air is not built
      Given an empty wall of size 5
      When I try to build a pillar at (2, 1)
      Then the wall is empty

    Scenario: A pillar to the left of a pillar top is not built
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
              |
        0 +   +
          1   2
        """
      When I try to build a pillar at (1, 1)
      Then the wall is unchanged

    Scenario: A pillar to the right of a pillar top is not built
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
          |
        0 +   +
          2   3
        """
      When I try to build a pillar at (3, 1)
      Then the wall is unchanged

  @build-beam-on-pillar
  Rule: A beam is built with a pillar under either end

    Scenario: A beam is built with a pillar under its left end
      Given a wall of size 5 holding:
        """
        1 +   +
          |
        0 +   +
          2   3
        """
      When I try to build a beam at (2, 1)
      Then the wall holds:
        """
        1 +---+
          |
        0 +   +
          2   3
        """

    Scenario: A beam is built with a pillar under its right end
      Given a wall of size 5 holding:
        """
        1 +   +
              |
        0 +   +
          2   3
        """
      When I try to build a beam at (2, 1)
      Then the wall holds:
        """
        1 +---+
              |
        0 +   +
          2   3
        """

    Scenario: A beam that misses the pillar on its left is not built
      Given a wall of size 5 holding:
        """
        1 +   +   +
          |
        0 +   +   +
          1   2   3
        """
      When I try to build a beam at (2, 1)
      Then the wall is unchanged

    Scenario: A beam that misses the pillar on its right is not built
      Given a wall of size 5 holding:
        """
        1 +   +   +
                  |
        0 +   +   +
          2   3   4
        """
      When I try to build a beam at (2, 1)
      Then the wall is unchanged

  @shared-joint
  Rule: A pillar and a beam may start at the same joint

    Scenario: A beam is added where a pillar starts
      Given a wall of size 5 holding:
        """
        2 +   +
          |
        1 +   +
          |
        0 +   +
          2   3
        """
      When I try to build a beam at (2, 1)
      Then the wall holds:
        """
        2 +   +
          |
        1 +---+
          |
        0 +   +
          2   3
        """

    Scenario: A pillar is added where a beam starts
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
          |
        0 +   +
          2   3
        """
      When I try to build a pillar at (2, 1)
      Then the wall holds:
        """
        2 +   +
          |
        1 +---+
          |
        0 +   +
          2   3
        """

  @build-pillar-on-beam
  Rule: A pillar is built on either end of a beam

    Scenario: A pillar is built on a beam's left end
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
              |
        0 +   +
          2   3
        """
      When I try to build a pillar at (2, 1)
      Then the wall holds:
        """
        2 +   +
          |
        1 +---+
              |
        0 +   +
          2   3
        """

    Scenario: A pillar is built on a beam's right end
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
          |
        0 +   +
          2   3
        """
      When I try to build a pillar at (3, 1)
      Then the wall holds:
        """
        2 +   +
              |
        1 +---+
          |
        0 +   +
          2   3
        """

    Scenario: A pillar past a beam's left end is not built
      Given a wall of size 5 holding:
        """
        2 +   +   +

        1 +   +---+
                  |
        0 +   +   +
          1   2   3
        """
      When I try to build a pillar at (1, 1)
      Then the wall is unchanged

    Scenario: A pillar past a beam's right end is not built
      Given a wall of size 5 holding:
        """
        2 +   +   +

        1 +---+   +
          |
        0 +   +   +
          2   3   4
        """
      When I try to build a pillar at (4, 1)
      Then the wall is unchanged

  @build-beam-between-beams
  Rule: A beam without a pillar under it needs beams at both ends

    Scenario: A beam closes the gap between two beams
      Given a wall of size 5 holding:
        """
        1 +---+   +---+
          |           |
        0 +   +   +   +
          1   2   3   4
        """
      When I try to build a beam at (2, 1)
      Then the wall holds:
        """
        1 +---+---+---+
          |           |
        0 +   +   +   +
          1   2   3   4
        """

    Scenario: A beam joined only on its left is not built
      Given a wall of size 5 holding:
        """
        1 +---+   +
          |
        0 +   +   +
          1   2   3
        """
      When I try to build a beam at (2, 1)
      Then the wall is unchanged

    Scenario: A beam joined only on its right is not built
      Given a wall of size 5 holding:
        """
        1 +   +---+
                  |
        0 +   +   +
          2   3   4
        """
      When I try to build a beam at (2, 1)
      Then the wall is unchanged

    Scenario: A beam is not hung from a pillar above its left end
      Given a wall of size 5 holding:
        """
        2 +   +   +
              |
        1 +---+   +
          |
        0 +   +   +
          1   2   3
        """
      When I try to build a beam at (2, 1)
      Then the wall is unchanged

    Scenario: A beam is not hung from a pillar above its right end
      Given a wall of size 5 holding:
        """
        2 +   +   +
              |
        1 +   +---+
                  |
        0 +   +   +
          2   3   4
        """
      When I try to build a beam at (2, 1)
      Then the wall is unchanged

  @ignored-build
  Rule: An ignored command leaves no trace

    Scenario: A beam that came too early does not appear later
      Given an empty wall of size 5
      When I try to build a beam at (2, 1)
      And I try to build a pillar at (2, 0)
      Then the wall holds:
        """
        1 +   +
          |
        0 +   +
          2   3
        """

    Scenario: A beam that came too early is built when it is asked for again
      Given an empty wall of size 5
      When I try these commands:
        | action | part   | x | y |
        | build  | beam   | 2 | 1 |
        | build  | pillar | 2 | 0 |
        | build  | beam   | 2 | 1 |
      Then the wall holds:
        """
        1 +---+
          |
        0 +   +
          2   3
        """
