Feature: Cascades
  Blocks that fall may form new squares. Those pop in the next round, and count like any
  others.

  @cascade
  Rule: Fallen blocks that form a square pop in the next round

    Scenario: Two pairs meet when the square between them pops
      Given the board:
        """
            0 1
        0 | B B
        1 | A A
        2 | A A
        3 | B B
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | . .
        """

    Scenario: Pairs of different letters meet and stay
      Given the board:
        """
            0 1
        0 | B B
        1 | A A
        2 | A A
        3 | C C
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | B B
        3 | C C
        """

    Scenario: A falling pair lands beside its twin on the right
      Given the board:
        """
            0 1 2
        0 | C B D
        1 | E B F
        2 | A A B
        3 | A A B
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | C . D
        3 | E . F
        """

    Scenario: A falling pair lands beside its twin on the left
      Given the board:
        """
            0 1 2
        0 | D B C
        1 | F B E
        2 | B A A
        3 | B A A
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | D . C
        3 | F . E
        """

  @cascade-gravity
  Rule: Blocks fall straight down, all the way, and keep their order

    Scenario: The lower pair of a falling stack is the one that meets the bottom
      Given the board:
        """
            0 1
        0 | C C
        1 | B B
        2 | A A
        3 | A A
        4 | B B
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | . .
        4 | C C
        """

    Scenario: The upper pair of a falling stack stays apart from the bottom pair
      Given the board:
        """
            0 1
        0 | B B
        1 | C C
        2 | A A
        3 | A A
        4 | B B
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | B B
        3 | C C
        4 | B B
        """

    Scenario: A pair falls through a hole four deep
      Given the board:
        """
            0 1
        0 | B B
        1 | A A
        2 | A A
        3 | A A
        4 | A A
        5 | B B
        """
      When the game is played
      Then 12 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | . .
        4 | . .
        5 | . .
        """

    Scenario: Two pairs fall by different distances, and still meet
      Given the board:
        """
            0 1
        0 | B B
        1 | A A
        2 | A A
        3 | B B
        4 | C C
        5 | C C
        """
      When the game is played
      Then 12 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | . .
        4 | . .
        5 | . .
        """

    Scenario: Columns do not close up sideways
      Given the board:
        """
            0 1 2 3
        0 | B A A B
        1 | B A A B
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1 2 3
        0 | B . . B
        1 | B . . B
        """

  @cascade-repeats
  Rule: Rounds go on until nothing pops

    Scenario: Three rounds clear the board
      Given the board:
        """
            0 1
        0 | C C
        1 | B B
        2 | A A
        3 | A A
        4 | B B
        5 | C C
        """
      When the game is played
      Then 12 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | . .
        4 | . .
        5 | . .
        """

    Scenario: Seven rounds clear a taller board
      Given the board:
        """
             0 1
         0 | G G
         1 | F F
         2 | E E
         3 | D D
         4 | C C
         5 | B B
         6 | A A
         7 | A A
         8 | B B
         9 | C C
        10 | D D
        11 | E E
        12 | F F
        13 | G G
        """
      When the game is played
      Then 28 blocks pop, leaving:
        """
             0 1
         0 | . .
         1 | . .
         2 | . .
         3 | . .
         4 | . .
         5 | . .
         6 | . .
         7 | . .
         8 | . .
         9 | . .
        10 | . .
        11 | . .
        12 | . .
        13 | . .
        """

    Scenario: The game ends after two rounds when no third square forms
      Given the board:
        """
            0 1
        0 | C D
        1 | B B
        2 | A A
        3 | A A
        4 | B B
        5 | C C
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | . .
        4 | C D
        5 | C C
        """

    Scenario: Blocks that pop where others popped before count as well
      Given the board:
        """
            0 1 2
        0 | C B D
        1 | E B F
        2 | A A B
        3 | A A B
        4 | G H I
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | C . D
        3 | E . F
        4 | G H I
        """
