Feature: Finding the squares
  Each letter in a picture is a block, and "." is an empty cell. A round of the game
  begins by finding the blocks that will pop, drawn "*".

  @square
  Rule: Four blocks of one letter in a 2 by 2 square are found
    Finding changes nothing on the board. A block that was found is drawn "*".

    Scenario: Four equal blocks are a square
      Given the board:
        """
            0 1
        0 | A A
        1 | A A
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1
        0 | * *
        1 | * *
        """

    Scenario: Another letter at the top left spoils a square
      Given the board:
        """
            0 1
        0 | B A
        1 | A A
        """
      When I look for squares
      Then no square is found

    Scenario: Another letter at the top right spoils a square
      Given the board:
        """
            0 1
        0 | A B
        1 | A A
        """
      When I look for squares
      Then no square is found

    Scenario: Another letter at the bottom left spoils a square
      Given the board:
        """
            0 1
        0 | A A
        1 | B A
        """
      When I look for squares
      Then no square is found

    Scenario: Another letter at the bottom right spoils a square
      Given the board:
        """
            0 1
        0 | A A
        1 | A B
        """
      When I look for squares
      Then no square is found

    Scenario: Four in a line are no square
      Given the board:
        """
            0 1 2 3
        0 | A A A A
        1 | B C B C
        """
      When I look for squares
      Then no square is found

  @square-anywhere
  Rule: A square is found anywhere on the board, and only its own blocks

    Scenario: A square in the top left corner is found
      Given the board:
        """
            0 1 2
        0 | A A B
        1 | A A C
        2 | D E F
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1 2
        0 | * * B
        1 | * * C
        2 | D E F
        """

    Scenario: A square in the bottom right corner is found
      Given the board:
        """
            0 1 2
        0 | B C D
        1 | E A A
        2 | F A A
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1 2
        0 | B C D
        1 | E * *
        2 | F * *
        """

    Scenario: An equal block on the left of a square is not part of it
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | B A A
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1 2
        0 | A * *
        1 | B * *
        """

    Scenario: An equal block on the right of a square is not part of it
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | A A B
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1 2
        0 | * * A
        1 | * * B
        """

    Scenario: Two squares are both found on a tall board
      Given the board:
        """
            0 1
        0 | A A
        1 | A A
        2 | C D
        3 | B B
        4 | B B
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1
        0 | * *
        1 | * *
        2 | C D
        3 | * *
        4 | * *
        """

  @squares-overlap
  Rule: Squares may share blocks

    Scenario: Two squares share a side
      Given the board:
        """
            0 1 2
        0 | A A A
        1 | A A A
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1 2
        0 | * * *
        1 | * * *
        """

    Scenario: Two squares share a corner, going down to the right
      Given the board:
        """
            0 1 2
        0 | A A B
        1 | A A A
        2 | C A A
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1 2
        0 | * * B
        1 | * * *
        2 | C * *
        """

    Scenario: Two squares share a corner, going down to the left
      Given the board:
        """
            0 1 2
        0 | B A A
        1 | A A A
        2 | A A C
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1 2
        0 | B * *
        1 | * * *
        2 | * * C
        """

  @empty-is-no-block
  Rule: Empty cells are never a square

    Scenario: Four empty cells are not found
      Given the board:
        """
            0 1
        0 | . .
        1 | . .
        2 | A B
        """
      When I look for squares
      Then no square is found

    Scenario: A square under empty cells is found
      Given the board:
        """
            0 1
        0 | . .
        1 | . .
        2 | A A
        3 | A A
        """
      When I look for squares
      Then the starred blocks are found:
        """
            0 1
        0 | . .
        1 | . .
        2 | * *
        3 | * *
        """
