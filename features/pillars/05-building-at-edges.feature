Feature: Building at the edges
  A wall of size n has joints from 0 to n each way. Parts may lie along its left, right
  and top edges, where the same rules hold as anywhere else.

  @build-left-edge
  Rule: Parts are built along the left edge, which gives no support

    Scenario: A pillar is built in the bottom left corner
      Given an empty wall of size 5
      When I try to build a pillar at (0, 0)
      Then the wall holds:
        """
        1 +   +
          |
        0 +   +
          0   1
        """

    Scenario: A pillar in mid-air on the left edge is not built
      Given an empty wall of size 5
      When I try to build a pillar at (0, 1)
      Then the wall is empty

    Scenario: A beam is built on a pillar on the left edge
      Given a wall of size 5 holding:
        """
        1 +   +
          |
        0 +   +
          0   1
        """
      When I try to build a beam at (0, 1)
      Then the wall holds:
        """
        1 +---+
          |
        0 +   +
          0   1
        """

    Scenario: A pillar is built where a beam meets the left edge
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

    Scenario: A beam between the left edge and a beam is not built
      Given a wall of size 5 holding:
        """
        1 +   +---+
                  |
        0 +   +   +
          0   1   2
        """
      When I try to build a beam at (0, 1)
      Then the wall is unchanged

  @build-right-edge
  Rule: Parts are built along the right edge, which gives no support

    Scenario: A pillar is built in the bottom right corner
      Given an empty wall of size 5
      When I try to build a pillar at (5, 0)
      Then the wall holds:
        """
        1 +   +
              |
        0 +   +
          4   5
        """

    Scenario: A pillar in mid-air on the right edge is not built
      Given an empty wall of size 5
      When I try to build a pillar at (5, 1)
      Then the wall is empty

    Scenario: A beam is built on a pillar on the right edge
      Given a wall of size 5 holding:
        """
        1 +   +
              |
        0 +   +
          4   5
        """
      When I try to build a beam at (4, 1)
      Then the wall holds:
        """
        1 +---+
              |
        0 +   +
          4   5
        """

    Scenario: A pillar is built where a beam meets the right edge
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
          |
        0 +   +
          4   5
        """
      When I try to build a pillar at (5, 1)
      Then the wall holds:
        """
        2 +   +
              |
        1 +---+
          |
        0 +   +
          4   5
        """

    Scenario: A beam between a beam and the right edge is not built
      Given a wall of size 5 holding:
        """
        1 +---+   +
          |
        0 +   +   +
          3   4   5
        """
      When I try to build a beam at (4, 1)
      Then the wall is unchanged

    Scenario: On the largest wall, the right edge is x = 100
      Given a wall of size 100 holding:
        """
        1 +   +
              |
        0 +   +
          99  100
        """
      When I try to build a beam at (99, 1)
      Then the wall holds:
        """
        1 +---+
              |
        0 +   +
          99  100
        """

  @build-near-floor
  Rule: The floor holds pillars, and not the beams just above it

    Scenario: A beam one joint above the bare floor is not built
      Given an empty wall of size 5
      When I try to build a beam at (2, 1)
      Then the wall is empty

    Scenario: A beam one joint above the floor is built across two pillars
      Given a wall of size 5 holding:
        """
        1 +   +
          |   |
        0 +   +
          2   3
        """
      When I try to build a beam at (2, 1)
      Then the wall holds:
        """
        1 +---+
          |   |
        0 +   +
          2   3
        """

  @build-top-edge
  Rule: Parts are built up to the top edge, which gives no support

    Scenario: A pillar reaches the top edge
      Given a wall of size 5 holding:
        """
        5 +   +

        4 +   +
              |
        3 +   +
              |
        2 +   +
              |
        1 +   +
              |
        0 +   +
          1   2
        """
      When I try to build a pillar at (2, 4)
      Then the wall holds:
        """
        5 +   +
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
          1   2
        """

    Scenario: Beams are built along the top edge on both sides of a pillar
      Given a wall of size 5 holding:
        """
        5 +   +   +
              |
        4 +   +   +
              |
        3 +   +   +
              |
        2 +   +   +
              |
        1 +   +   +
              |
        0 +   +   +
          1   2   3
        """
      When I try to build a beam at (1, 5)
      And I try to build a beam at (2, 5)
      Then the wall holds:
        """
        5 +---+---+
              |
        4 +   +   +
              |
        3 +   +   +
              |
        2 +   +   +
              |
        1 +   +   +
              |
        0 +   +   +
          1   2   3
        """

    Scenario: A beam cannot hang from the top edge
      Given an empty wall of size 5
      When I try to build a beam at (2, 5)
      Then the wall is empty

    Scenario: A pillar cannot hang from the top edge
      Given an empty wall of size 5
      When I try to build a pillar at (2, 4)
      Then the wall is empty
