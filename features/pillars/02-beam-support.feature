Feature: What holds a beam up
  A beam reaches from one joint to the next on its right. No beam lies on the floor.

  @beam-on-pillar
  Rule: A beam can rest on a pillar under either end
    "---" is a beam, named by the joint (x, y) at its left end.

    Scenario: A pillar under its left end supports a beam
      Given a wall of size 5 holding:
        """
        1 +---+
          |
        0 +   +
          2   3
        """
      When I check the support of the beam at (2, 1)
      Then it is supported

    Scenario: A beam not yet built would be supported there too
      Given a wall of size 5 holding:
        """
        1 +   +
          |
        0 +   +
          2   3
        """
      When I check the support of a beam at (2, 1)
      Then it is supported

    Scenario: A pillar under its right end supports a beam
      Given a wall of size 5 holding:
        """
        1 +   +
              |
        0 +   +
          2   3
        """
      When I check the support of a beam at (2, 1)
      Then it is supported

    Scenario: A pillar too far to the left gives no support
      Given a wall of size 5 holding:
        """
        1 +   +   +
          |
        0 +   +   +
          1   2   3
        """
      When I check the support of a beam at (2, 1)
      Then it has no support

    Scenario: A pillar too far to the right gives no support
      Given a wall of size 5 holding:
        """
        1 +   +   +
                  |
        0 +   +   +
          2   3   4
        """
      When I check the support of a beam at (2, 1)
      Then it has no support

    Scenario: A pillar that is too short gives no support
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
          |
        0 +   +
          2   3
        """
      When I check the support of a beam at (2, 2)
      Then it has no support

  @beam-between-beams
  Rule: A beam can be held by beams at both ends

    Scenario: A beam between two beams is supported
      Given a wall of size 5 holding:
        """
        1 +---+   +---+
          |           |
        0 +   +   +   +
          1   2   3   4
        """
      When I check the support of a beam at (2, 1)
      Then it is supported

    Scenario: A beam on the left alone gives no support
      Given a wall of size 5 holding:
        """
        1 +---+   +
          |
        0 +   +   +
          1   2   3
        """
      When I check the support of a beam at (2, 1)
      Then it has no support

    Scenario: A beam on the right alone gives no support
      Given a wall of size 5 holding:
        """
        1 +   +---+
                  |
        0 +   +   +
          2   3   4
        """
      When I check the support of a beam at (2, 1)
      Then it has no support

    Scenario: A beam cannot hang from a pillar above its left end
      Given a wall of size 5 holding:
        """
        2 +   +   +
              |
        1 +---+   +
          |
        0 +   +   +
          1   2   3
        """
      When I check the support of a beam at (2, 1)
      Then it has no support

    Scenario: A beam cannot hang from a pillar above its right end
      Given a wall of size 5 holding:
        """
        2 +   +   +
              |
        1 +   +---+
                  |
        0 +   +   +
          2   3   4
        """
      When I check the support of a beam at (2, 1)
      Then it has no support

  @beam-at-edge
  Rule: The edge of the wall does not hold a beam up

    Scenario: A beam between the left edge and a beam has no support
      Given a wall of size 5 holding:
        """
        1 +   +---+
                  |
        0 +   +   +
          0   1   2
        """
      When I check the support of a beam at (0, 1)
      Then it has no support

    Scenario: A beam between a beam and the right edge has no support
      Given a wall of size 5 holding:
        """
        1 +---+   +
          |
        0 +   +   +
          3   4   5
        """
      When I check the support of a beam at (4, 1)
      Then it has no support

    Scenario: A pillar on the left edge supports a beam
      Given a wall of size 5 holding:
        """
        1 +   +
          |
        0 +   +
          0   1
        """
      When I check the support of a beam at (0, 1)
      Then it is supported

    Scenario: A pillar on the right edge supports a beam
      Given a wall of size 5 holding:
        """
        1 +   +
              |
        0 +   +
          4   5
        """
      When I check the support of a beam at (4, 1)
      Then it is supported
