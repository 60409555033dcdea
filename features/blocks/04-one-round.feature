Feature: A game of one round
  The game starts on a full board, and its answer is the number of blocks that pop. On
  these boards, all of them pop in the first round.

  @game-square
  Rule: A 2 by 2 square of one letter pops, and no other shape does

    Scenario: A board without a square scores nothing
      Given the board:
        """
            0 1
        0 | A B
        1 | B A
        """
      When the game is played
      Then nothing pops

    Scenario: One square scores four
      Given the board:
        """
            0 1
        0 | A A
        1 | A A
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        """

    Scenario: Three equal blocks stay when the top left one differs
      Given the board:
        """
            0 1
        0 | B A
        1 | A A
        """
      When the game is played
      Then nothing pops

    Scenario: Three equal blocks stay when the top right one differs
      Given the board:
        """
            0 1
        0 | A B
        1 | A A
        """
      When the game is played
      Then nothing pops

    Scenario: Three equal blocks stay when the bottom left one differs
      Given the board:
        """
            0 1
        0 | A A
        1 | B A
        """
      When the game is played
      Then nothing pops

    Scenario: Three equal blocks stay when the bottom right one differs
      Given the board:
        """
            0 1
        0 | A A
        1 | A B
        """
      When the game is played
      Then nothing pops

    Scenario: Four in a row or a column do not pop
      Given the board:
        """
            0 1 2 3
        0 | A A A A
        1 | A B C B
        2 | A C B C
        3 | A B C B
        """
      When the game is played
      Then nothing pops

    Scenario: An equal block on the left of a square stays
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | B A A
        2 | C D E
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1 2
        0 | A . .
        1 | B . .
        2 | C D E
        """

    Scenario: An equal block on the right of a square stays
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | A A B
        2 | C D E
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1 2
        0 | . . A
        1 | . . B
        2 | C D E
        """

  @game-anywhere
  Rule: A square pops anywhere on the board

    Scenario: A square in the bottom left corner pops
      Given the board:
        """
            0 1 2
        0 | B C D
        1 | A A E
        2 | A A F
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1 2
        0 | . . D
        1 | . . E
        2 | B C F
        """

    Scenario: A square in the bottom right corner pops
      Given the board:
        """
            0 1 2
        0 | B C D
        1 | E A A
        2 | F A A
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1 2
        0 | B . .
        1 | E . .
        2 | F C D
        """

  @game-overlap
  Rule: A block in several squares counts once

    Scenario: Two squares side by side that share two blocks score six
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | A A A
        2 | B C D
        """
      When the game is played
      Then 6 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | B C D
        """

    Scenario: Two squares one above the other that share two blocks score six
      Given the board:
        """
            0 1 2
        0 | A A B
        1 | A A C
        2 | A A D
        """
      When the game is played
      Then 6 blocks pop, leaving:
        """
            0 1 2
        0 | . . B
        1 | . . C
        2 | . . D
        """

    Scenario: Two squares that share a corner score seven, going down to the right
      Given the board:
        """
            0 1 2
        0 | A A B
        1 | A A A
        2 | C A A
        """
      When the game is played
      Then 7 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | C . B
        """

    Scenario: Two squares that share a corner score seven, going down to the left
      Given the board:
        """
            0 1 2
        0 | B A A
        1 | A A A
        2 | A A C
        """
      When the game is played
      Then 7 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | B . C
        """

    Scenario: Four squares around one block score nine
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | A A A
        2 | A A A
        """
      When the game is played
      Then 9 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | . . .
        """

    Scenario: Two squares that share nothing score eight
      Given the board:
        """
            0 1 2 3
        0 | A A B B
        1 | A A B B
        2 | C D C D
        3 | D C D C
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2 3
        0 | . . . .
        1 | . . . .
        2 | C D C D
        3 | D C D C
        """

  @game-any-shape
  Rule: The board may be taller than it is wide, or wider than it is tall

    Scenario: Three rows of two pop together
      Given the board:
        """
            0 1
        0 | A A
        1 | A A
        2 | A A
        """
      When the game is played
      Then 6 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        """

    Scenario: Two rows of three pop together
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | A A A
        """
      When the game is played
      Then 6 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        """

    Scenario: A square at the bottom of a tall board pops
      Given the board:
        """
            0 1
        0 | B C
        1 | C B
        2 | A A
        3 | A A
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | B C
        3 | C B
        """

    Scenario: A square at the right end of a wide board pops
      Given the board:
        """
            0 1 2 3
        0 | B C A A
        1 | C B A A
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1 2 3
        0 | B C . .
        1 | C B . .
        """

  @game-all-at-once
  Rule: All squares pop at once, before anything falls

    Scenario: A square pops though the one under its right side pops too
      Given the board:
        """
            0 1 2
        0 | A A C
        1 | A A D
        2 | E B B
        3 | F B B
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | E . C
        3 | F . D
        """

    Scenario: A square pops though the one under its left side pops too
      Given the board:
        """
            0 1 2
        0 | C A A
        1 | D A A
        2 | B B E
        3 | B B F
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2
        0 | . . .
        1 | . . .
        2 | C . E
        3 | D . F
        """

    Scenario: Blocks do not match with ones on their right as they fall past
      Given the board:
        """
            0 1 2
        0 | D C E
        1 | F C G
        2 | A A C
        3 | A A C
        4 | B B H
        5 | B B I
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2
        0 | . . E
        1 | . . G
        2 | . . C
        3 | . . C
        4 | D C H
        5 | F C I
        """

    Scenario: Blocks do not match with ones on their left as they fall past
      Given the board:
        """
            0 1 2
        0 | E C D
        1 | G C F
        2 | C A A
        3 | C A A
        4 | H B B
        5 | I B B
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1 2
        0 | E . .
        1 | G . .
        2 | C . .
        3 | C . .
        4 | H C D
        5 | I C F
        """

  @game-empty
  Rule: What has popped is gone, and empty cells never match

    Scenario: A popped square in the top rows does not come back
      Given the board:
        """
            0 1
        0 | A A
        1 | A A
        2 | B B
        3 | B B
        4 | A A
        """
      When the game is played
      Then 8 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | . .
        3 | . .
        4 | A A
        """

    Scenario: The empty cells above fallen blocks do not pop
      Given the board:
        """
            0 1
        0 | B C
        1 | D E
        2 | A A
        3 | A A
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        2 | B C
        3 | D E
        """
