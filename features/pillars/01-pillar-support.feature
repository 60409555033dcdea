Feature: What holds a pillar up
  A wall is a grid of joints, drawn "+". A pillar, "|", runs up from one joint to the
  next, and a beam, "---", runs to the right. A part is named by the joint where it
  starts: (x, y), with x along the bottom of each picture and y up its side. The floor
  is y = 0.

  @pillar-on-floor
  Rule: A pillar can stand on the floor
    "+" is a joint and "|" a pillar, named by the joint (x, y) at its foot. The floor is
    y = 0.

    Scenario: A pillar on the floor is supported
      Given a wall of size 5 holding:
        """
        1 +   +
              |
        0 +   +
          1   2
        """
      When I check the support of the pillar at (2, 0)
      Then it is supported

    Scenario: A pillar not yet built would be supported on the floor
      Given an empty wall of size 5
      When I check the support of a pillar at (2, 0)
      Then it is supported

    Scenario: A pillar in mid-air has no support
      Given an empty wall of size 5
      When I check the support of a pillar at (2, 1)
      Then it has no support

  @pillar-on-pillar
  Rule: A pillar can stand on another pillar

    Scenario: A pillar on top of a pillar is supported
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
              |
        0 +   +
          1   2
        """
      When I check the support of a pillar at (2, 1)
      Then it is supported

    Scenario: A pillar one joint to the left has no support
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
              |
        0 +   +
          1   2
        """
      When I check the support of a pillar at (1, 1)
      Then it has no support

    Scenario: A pillar one joint to the right has no support
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +   +
          |
        0 +   +
          2   3
        """
      When I check the support of a pillar at (3, 1)
      Then it has no support

    Scenario: A pillar above a gap has no support
      Given a wall of size 5 holding:
        """
        3 +   +

        2 +   +

        1 +   +
              |
        0 +   +
          1   2
        """
      When I check the support of a pillar at (2, 2)
      Then it has no support

  @pillar-on-beam
  Rule: A pillar can stand on either end of a beam

    Scenario: A pillar on a beam's left end is supported
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
              |
        0 +   +
          2   3
        """
      When I check the support of a pillar at (2, 1)
      Then it is supported

    Scenario: A pillar on a beam's right end is supported
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
          |
        0 +   +
          2   3
        """
      When I check the support of a pillar at (3, 1)
      Then it is supported

    Scenario: A pillar past a beam's left end has no support
      Given a wall of size 5 holding:
        """
        2 +   +   +

        1 +   +---+
                  |
        0 +   +   +
          1   2   3
        """
      When I check the support of a pillar at (1, 1)
      Then it has no support

    Scenario: A pillar past a beam's right end has no support
      Given a wall of size 5 holding:
        """
        2 +   +   +

        1 +---+   +
          |
        0 +   +   +
          2   3   4
        """
      When I check the support of a pillar at (4, 1)
      Then it has no support

    Scenario: A pillar one joint above a beam has no support
      Given a wall of size 5 holding:
        """
        3 +   +

        2 +   +

        1 +---+
          |
        0 +   +
          2   3
        """
      When I check the support of a pillar at (3, 2)
      Then it has no support

  @pillar-at-edge
  Rule: The edge of the wall does not hold a pillar up
    On a wall of size 5, the left edge is x = 0 and the right edge is x = 5.

    Scenario: A pillar in mid-air on the left edge has no support
      Given an empty wall of size 5
      When I check the support of a pillar at (0, 1)
      Then it has no support

    Scenario: A pillar in mid-air on the right edge has no support
      Given an empty wall of size 5
      When I check the support of a pillar at (5, 1)
      Then it has no support

    Scenario: A beam that reaches the left edge supports a pillar there
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
              |
        0 +   +
          0   1
        """
      When I check the support of a pillar at (0, 1)
      Then it is supported

    Scenario: A beam that reaches the right edge supports a pillar there
      Given a wall of size 5 holding:
        """
        2 +   +

        1 +---+
          |
        0 +   +
          4   5
        """
      When I check the support of a pillar at (5, 1)
      Then it is supported
