Feature: Any board within the limits
  A board has 2 to 30 rows and 2 to 30 columns, and may use any capital letter.

  @any-letter
  Rule: Every letter from A to Z is a block like any other

    Scenario: A square of X pops
      Given the board:
        """
            0 1
        0 | X X
        1 | X X
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1
        0 | . .
        1 | . .
        """

    Scenario: An X beside a hole is not part of it
      Given the board:
        """
            0 1 2
        0 | X A A
        1 | X A A
        """
      When the game is played
      Then 4 blocks pop, leaving:
        """
            0 1 2
        0 | X . .
        1 | X . .
        """

    Scenario: A square of each of the 26 letters pops
      Given the board:
        """
             0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25
        0 |  A  A  B  B  C  C  D  D  E  E  F  F  G  G  H  H  I  I  J  J  K  K  L  L  M  M
        1 |  A  A  B  B  C  C  D  D  E  E  F  F  G  G  H  H  I  I  J  J  K  K  L  L  M  M
        2 |  N  N  O  O  P  P  Q  Q  R  R  S  S  T  T  U  U  V  V  W  W  X  X  Y  Y  Z  Z
        3 |  N  N  O  O  P  P  Q  Q  R  R  S  S  T  T  U  U  V  V  W  W  X  X  Y  Y  Z  Z
        """
      When the game is played
      Then 104 blocks pop, leaving:
        """
             0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25
        0 |  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
        1 |  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
        2 |  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
        3 |  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
        """

  @largest-board
  Rule: The largest boards are played to the end

    Scenario: A board of one letter pops whole
      Given a board of 30 rows and 30 columns, all A
      When the game is played
      Then 900 blocks pop

    Scenario: The tallest thin board pops whole
      Given a board of 30 rows and 2 columns, all A
      When the game is played
      Then 60 blocks pop

    Scenario: The widest flat board pops whole
      Given a board of 2 rows and 30 columns, all A
      When the game is played
      Then 60 blocks pop
