Feature: Popping the squares
  The blocks that were found leave the board. For the moment, the others stay where they
  are.

  @pop-found
  Rule: The blocks that were found are emptied, and no others

    Scenario: A square on the left leaves a hole
      Given the board:
        """
            0 1 2
        0 | B C D
        1 | A A E
        2 | A A F
        """
      When the squares pop
      Then 4 blocks are gone, leaving:
        """
            0 1 2
        0 | B C D
        1 | . . E
        2 | . . F
        """

    Scenario: A square on the right leaves a hole
      Given the board:
        """
            0 1 2
        0 | B C D
        1 | E A A
        2 | F A A
        """
      When the squares pop
      Then 4 blocks are gone, leaving:
        """
            0 1 2
        0 | B C D
        1 | E . .
        2 | F . .
        """

    Scenario: Without a square, the board stays whole
      Given the board:
        """
            0 1
        0 | A A
        1 | A B
        """
      When the squares pop
      Then 0 blocks are gone, leaving:
        """
            0 1
        0 | A A
        1 | A B
        """

  @pop-count
  Rule: Each popped block counts once

    Scenario: Two squares apart count eight
      Given the board:
        """
            0 1 2 3
        0 | A A B B
        1 | A A B B
        """
      When the squares pop
      Then 8 blocks are gone, leaving:
        """
            0 1 2 3
        0 | . . . .
        1 | . . . .
        """

    Scenario: Two squares that share a side count six
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | A A A
        """
      When the squares pop
      Then 6 blocks are gone, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        """

    Scenario: Cells that were already empty do not count
      Given the board:
        """
            0 1 2
        0 | . . B
        1 | A A C
        2 | A A D
        """
      When the squares pop
      Then 4 blocks are gone, leaving:
        """
            0 1 2
        0 | . . B
        1 | . . C
        2 | . . D
        """
