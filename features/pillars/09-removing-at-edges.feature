Feature: Removing at the edges
  Parts on the edges depend on their neighbours like any others. Many solutions that
  pass the official examples go wrong here.

  @remove-at-edge
  Rule: Removing works at the edges too, where nothing lies beyond the wall

    Scenario: A lone pillar on the right edge goes
      Given a wall of size 5 holding:
        """
        1 +   +
              |
        0 +   +
          4   5
        """
      When I try to remove the pillar at (5, 0)
      Then the wall is empty

    Scenario: A beam that was just built out to the right edge goes
      Given a wall of size 5 holding:
        """
        1 +---+   +
              |
        0 +   +   +
          3   4   5
        """
      When I try to build a beam at (4, 1)
      And I try to remove the beam at (4, 1)
      Then the wall is unchanged

    Scenario: A lone pillar on the left edge goes
      Given a wall of size 5 holding:
        """
        1 +   +
          |
        0 +   +
          0   1
        """
      When I try to remove the pillar at (0, 0)
      Then the wall is empty

    Scenario: A beam that was just built out to the left edge goes
      Given a wall of size 5 holding:
        """
        1 +   +---+
              |
        0 +   +   +
          0   1   2
        """
      When I try to build a beam at (0, 1)
      And I try to remove the beam at (0, 1)
      Then the wall is unchanged

    Scenario: A bare pillar that reaches the top edge goes
      Given a wall of size 5 holding:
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
      When I try to remove the pillar at (2, 4)
      Then the wall holds:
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

    Scenario: A beam on the top edge goes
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
          2   3
        """
      When I try to remove the beam at (2, 5)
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
          2   3
        """

  @remove-right-edge
  Rule: A removal must not leave a part on the right edge floating

    Scenario: The lower of two pillars on the right edge stays
      Given a wall of size 5 holding:
        """
        2 +   +
              |
        1 +   +
              |
        0 +   +
          4   5
        """
      When I try to remove the pillar at (5, 0)
      Then the wall is unchanged

    Scenario: A pillar on the right edge stays for its beam
      Given a wall of size 5 holding:
        """
        1 +---+
              |
        0 +   +
          4   5
        """
      When I try to remove the pillar at (5, 0)
      Then the wall is unchanged

    Scenario: A beam stays for a pillar on the right edge
      Given a wall of size 5 holding:
        """
        2 +   +
              |
        1 +---+
          |
        0 +   +
          4   5
        """
      When I try to remove the beam at (4, 1)
      Then the wall is unchanged

    Scenario: The lower of two pillars on the edge of the largest wall stays
      Given a wall of size 100 holding:
        """
        2 +   +
              |
        1 +   +
              |
        0 +   +
          99  100
        """
      When I try to remove the pillar at (100, 0)
      Then the wall is unchanged

  @remove-left-edge
  Rule: A removal must not leave a part on the left edge floating

    Scenario: The lower of two pillars on the left edge stays
      Given a wall of size 5 holding:
        """
        2 +   +
          |
        1 +   +
          |
        0 +   +
          0   1
        """
      When I try to remove the pillar at (0, 0)
      Then the wall is unchanged

    Scenario: A pillar on the left edge stays for its beam
      Given a wall of size 5 holding:
        """
        1 +---+
          |
        0 +   +
          0   1
        """
      When I try to remove the pillar at (0, 0)
      Then the wall is unchanged

    Scenario: A beam stays for a pillar on the left edge
      Given a wall of size 5 holding:
        """
        2 +   +
          |
        1 +---+
              |
        0 +   +
          0   1
        """
      When I try to remove the beam at (0, 1)
      Then the wall is unchanged

  @remove-top-edge
  Rule: A removal must not leave a beam on the top edge floating

    Scenario: A pillar stays for a top beam on its left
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
          1   2
        """
      When I try to remove the pillar at (2, 4)
      Then the wall is unchanged

    Scenario: A pillar stays for a top beam on its right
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
          2   3
        """
      When I try to remove the pillar at (2, 4)
      Then the wall is unchanged

    Scenario: A top beam stays for the beam beside it
      Given a wall of size 5 holding:
        """
        5 +---+---+---+
          |           |
        4 +   +   +   +
          |           |
        3 +   +   +   +
          |           |
        2 +   +   +   +
          |           |
        1 +   +   +   +
          |           |
        0 +   +   +   +
          1   2   3   4
        """
      When I try to remove the beam at (1, 5)
      Then the wall is unchanged

  @remove-on-floor
  Rule: A pillar on the floor is removed on the same terms as any other

    Scenario: A pillar goes from between two others on the floor
      Given a wall of size 5 holding:
        """
        1 +   +   +
          |   |   |
        0 +   +   +
          1   2   3
        """
      When I try to remove the pillar at (2, 0)
      Then the wall holds:
        """
        1 +   +   +
          |       |
        0 +   +   +
          1   2   3
        """

    Scenario: The middle of three pillars stays for the pillar on top of it
      Given a wall of size 5 holding:
        """
        2 +   +   +
              |
        1 +   +   +
          |   |   |
        0 +   +   +
          1   2   3
        """
      When I try to remove the pillar at (2, 0)
      Then the wall is unchanged
