Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 17679.

  @official
  Rule: All the rules hold together

    Scenario: Six blocks pop, and then eight more
      Given the board:
        """
            0 1 2 3 4
        0 | C C B D E
        1 | A A A D E
        2 | A A A B F
        3 | C C B B F
        """
      When the game is played
      Then 14 blocks pop, leaving:
        """
            0 1 2 3 4
        0 | . . . . E
        1 | . . . . E
        2 | . . . D F
        3 | . . . D F
        """

    Scenario: Eleven blocks pop, and then four more
      Given the board:
        """
            0 1 2 3 4 5
        0 | T T T A N T
        1 | R R F A C C
        2 | R R R F C C
        3 | T R R R A A
        4 | T T M M M F
        5 | T M M T T J
        """
      When the game is played
      Then 15 blocks pop, leaving:
        """
            0 1 2 3 4 5
        0 | . . . A . .
        1 | . . . A . .
        2 | . . T F N T
        3 | . . F R A A
        4 | T . M M M F
        5 | T M M T T J
        """
