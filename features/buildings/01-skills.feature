Feature: What a skill does
  Each number in a picture is the durability of one building. A skill is an attack or a
  heal, and changes a rectangle of buildings by its degree.

  A place is written (row, column), counting from 0 at the top left. A rectangle is
  given by its top left and bottom right buildings.

  @attack-and-heal
  Rule: An attack lowers durability by its degree, and a heal raises it
    Each number is the durability of one building. A place is (row, column).

    Scenario: An attack of 2 takes 5 down to 3
      Given buildings with durability:
        """
            0
        0 | 5
        """
      When I use an attack of 2 on (0, 0) to (0, 0)
      Then the durability is:
        """
            0
        0 | 3
        """

    Scenario: A heal of 2 takes 5 up to 7
      Given buildings with durability:
        """
            0
        0 | 5
        """
      When I use a heal of 2 on (0, 0) to (0, 0)
      Then the durability is:
        """
            0
        0 | 7
        """

  @rectangle
  Rule: A skill changes its whole rectangle, borders included, and nothing else

    Scenario: An attack on the left spares the right
      Given buildings with durability:
        """
            0 1 2
        0 | 5 5 5
        """
      When I use an attack of 1 on (0, 0) to (0, 1)
      Then the durability is:
        """
            0 1 2
        0 | 4 4 5
        """

    Scenario: An attack on the right spares the left
      Given buildings with durability:
        """
            0 1 2
        0 | 5 5 5
        """
      When I use an attack of 1 on (0, 1) to (0, 2)
      Then the durability is:
        """
            0 1 2
        0 | 5 4 4
        """

    Scenario: An attack on the top spares the bottom
      Given buildings with durability:
        """
            0
        0 | 5
        1 | 5
        2 | 5
        """
      When I use an attack of 1 on (0, 0) to (1, 0)
      Then the durability is:
        """
            0
        0 | 4
        1 | 4
        2 | 5
        """

    Scenario: An attack on the bottom spares the top
      Given buildings with durability:
        """
            0
        0 | 5
        1 | 5
        2 | 5
        """
      When I use an attack of 1 on (1, 0) to (2, 0)
      Then the durability is:
        """
            0
        0 | 5
        1 | 4
        2 | 4
        """

    Scenario: An attack in the middle spares the ring around it
      Given buildings with durability:
        """
            0 1 2 3
        0 | 5 5 5 5
        1 | 5 5 5 5
        2 | 5 5 5 5
        3 | 5 5 5 5
        """
      When I use an attack of 3 on (1, 1) to (2, 2)
      Then the durability is:
        """
            0 1 2 3
        0 | 5 5 5 5
        1 | 5 2 2 5
        2 | 5 2 2 5
        3 | 5 5 5 5
        """

  @skills-add-up
  Rule: Skills add up where they overlap

    Scenario: Two attacks both hit the middle building
      Given buildings with durability:
        """
            0 1 2
        0 | 5 5 5
        """
      When I use an attack of 1 on (0, 0) to (0, 1)
      And I use an attack of 2 on (0, 1) to (0, 2)
      Then the durability is:
        """
            0 1 2
        0 | 4 2 3
        """

    Scenario: A heal cancels an equal attack
      Given buildings with durability:
        """
            0 1 2
        0 | 5 5 5
        """
      When I use an attack of 2 on (0, 0) to (0, 1)
      And I use a heal of 2 on (0, 1) to (0, 2)
      Then the durability is:
        """
            0 1 2
        0 | 3 5 7
        """

  @below-zero
  Rule: Durability goes on falling below zero, and can be healed back

    Scenario: An attack of 3 takes 1 down to -2
      Given buildings with durability:
        """
            0 1 2
        0 | 1 3 5
        """
      When I use an attack of 3 on (0, 0) to (0, 2)
      Then the durability is:
        """
             0  1  2
        0 | -2  0  2
        """

    Scenario: A heal starts from below zero, not from zero
      Given buildings with durability:
        """
            0 1 2
        0 | 1 3 5
        """
      When I use an attack of 3 on (0, 0) to (0, 2)
      And I use a heal of 2 on (0, 0) to (0, 2)
      Then the durability is:
        """
            0 1 2
        0 | 0 2 4
        """
