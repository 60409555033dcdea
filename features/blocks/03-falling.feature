Feature: Letting the blocks fall
  After a pop, the blocks above the holes come down. Nothing new enters from the top.

  @fall-down
  Rule: A block falls until it meets the bottom or another block

    Scenario: Blocks on the bottom stay
      Given the board:
        """
            0 1
        0 | . .
        1 | A B
        """
      When the blocks fall
      Then nothing moves

    Scenario: A full board stays
      Given the board:
        """
            0 1
        0 | A B
        1 | C D
        """
      When the blocks fall
      Then nothing moves

    Scenario: Blocks over a hole fall into it
      Given the board:
        """
            0 1
        0 | A B
        1 | . .
        """
      When the blocks fall
      Then they come to rest as:
        """
            0 1
        0 | . .
        1 | A B
        """

    Scenario: A block falls the whole height of the board
      Given the board:
        """
            0 1
        0 | A .
        1 | . .
        2 | . .
        3 | . B
        """
      When the blocks fall
      Then they come to rest as:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | A B
        """

    Scenario: A block lands on another
      Given the board:
        """
            0 1
        0 | A .
        1 | . .
        2 | B C
        """
      When the blocks fall
      Then they come to rest as:
        """
            0 1
        0 | . .
        1 | A .
        2 | B C
        """

  @fall-straight
  Rule: Blocks fall straight down, each column by itself

    Scenario: The left column falls, and the right one stays
      Given the board:
        """
            0 1
        0 | A B
        1 | . C
        2 | . D
        """
      When the blocks fall
      Then they come to rest as:
        """
            0 1
        0 | . B
        1 | . C
        2 | A D
        """

    Scenario: The right column falls, and the left one stays
      Given the board:
        """
            0 1
        0 | A B
        1 | C .
        2 | D .
        """
      When the blocks fall
      Then they come to rest as:
        """
            0 1
        0 | A .
        1 | C .
        2 | D B
        """

    Scenario: Nothing slides into an empty column
      Given the board:
        """
            0 1 2
        0 | A . B
        1 | C . D
        """
      When the blocks fall
      Then nothing moves

  @fall-in-order
  Rule: Falling blocks keep their order

    Scenario: A stack comes down as it was
      Given the board:
        """
            0 1
        0 | A D
        1 | B E
        2 | C F
        3 | . .
        """
      When the blocks fall
      Then they come to rest as:
        """
            0 1
        0 | . .
        1 | A D
        2 | B E
        3 | C F
        """

    Scenario: Two holes in one column both close
      Given the board:
        """
            0 1
        0 | A .
        1 | . D
        2 | B .
        3 | . .
        4 | C E
        """
      When the blocks fall
      Then they come to rest as:
        """
            0 1
        0 | . .
        1 | . .
        2 | A .
        3 | B D
        4 | C E
        """
