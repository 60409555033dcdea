Feature: Counting the buildings that stand
  The answer is the number of buildings that stand when every skill has been used.

  @stands-at-one
  Rule: A building stands at a durability of 1 or more

    Scenario: A building left with 1 stands
      Given buildings with durability:
        """
            0
        0 | 2
        """
      When I use an attack of 1 on (0, 0) to (0, 0)
      Then 1 building stands, with durability:
        """
            0
        0 | 1
        """

    Scenario: A building left with 0 is destroyed
      Given buildings with durability:
        """
            0
        0 | 1
        """
      When I use an attack of 1 on (0, 0) to (0, 0)
      Then 0 buildings stand, with durability:
        """
            0
        0 | 0
        """

    Scenario: A building below 0 is destroyed
      Given buildings with durability:
        """
            0
        0 | 1
        """
      When I use an attack of 2 on (0, 0) to (0, 0)
      Then 0 buildings stand, with durability:
        """
             0
        0 | -1
        """

    Scenario: Each building is judged by its own durability
      Given buildings with durability:
        """
            0 1
        0 | 1 2
        1 | 3 4
        """
      When I use an attack of 2 on (0, 0) to (1, 1)
      Then 2 buildings stand, with durability:
        """
             0  1
        0 | -1  0
        1 |  1  2
        """

  @heal-protects
  Rule: A heal adds to durability, even above what it was at the start

    Scenario: A heal destroys nothing
      Given buildings with durability:
        """
            0
        0 | 1
        """
      When I use a heal of 1 on (0, 0) to (0, 0)
      Then 1 building stands, with durability:
        """
            0
        0 | 2
        """

    Scenario: A heal beforehand saves a building
      Given buildings with durability:
        """
            0
        0 | 1
        """
      When I use a heal of 2 on (0, 0) to (0, 0)
      And I use an attack of 2 on (0, 0) to (0, 0)
      Then 1 building stands, with durability:
        """
            0
        0 | 1
        """

    Scenario: A heal that is too small does not save a building
      Given buildings with durability:
        """
            0
        0 | 1
        """
      When I use a heal of 1 on (0, 0) to (0, 0)
      And I use an attack of 2 on (0, 0) to (0, 0)
      Then 0 buildings stand, with durability:
        """
            0
        0 | 0
        """

  @final-value
  Rule: Only the final durability counts

    Scenario: A destroyed building stands again when it is healed to 1
      Given buildings with durability:
        """
            0
        0 | 1
        """
      When I use an attack of 3 on (0, 0) to (0, 0)
      And I use a heal of 3 on (0, 0) to (0, 0)
      Then 1 building stands, with durability:
        """
            0
        0 | 1
        """

    Scenario: A building healed only to 0 stays destroyed
      Given buildings with durability:
        """
            0
        0 | 1
        """
      When I use an attack of 3 on (0, 0) to (0, 0)
      And I use a heal of 2 on (0, 0) to (0, 0)
      Then 0 buildings stand, with durability:
        """
            0
        0 | 0
        """

    Scenario: Two attacks destroy what neither would alone
      Given buildings with durability:
        """
            0
        0 | 2
        """
      When I use an attack of 1 on (0, 0) to (0, 0)
      And I use an attack of 1 on (0, 0) to (0, 0)
      Then 0 buildings stand, with durability:
        """
            0
        0 | 0
        """

    Scenario: A building destroyed twice is lost only once
      Given buildings with durability:
        """
            0 1
        0 | 1 5
        1 | 5 5
        """
      When I use an attack of 1 on (0, 0) to (1, 1)
      And I use an attack of 1 on (0, 0) to (1, 1)
      Then 3 buildings stand, with durability:
        """
             0  1
        0 | -1  3
        1 |  3  3
        """

  @reach
  Rule: An attack destroys up to the borders of its rectangle, and no further

    Scenario: An attack on the centre spares all eight neighbours
      Given buildings with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 1 1
        2 | 1 1 1
        """
      When I use an attack of 1 on (1, 1) to (1, 1)
      Then 8 buildings stand, with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 0 1
        2 | 1 1 1
        """

    Scenario: An attack reaches the top left corner
      Given buildings with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 1 1
        2 | 1 1 1
        """
      When I use an attack of 1 on (0, 0) to (1, 1)
      Then 5 buildings stand, with durability:
        """
            0 1 2
        0 | 0 0 1
        1 | 0 0 1
        2 | 1 1 1
        """

    Scenario: An attack reaches the top right corner
      Given buildings with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 1 1
        2 | 1 1 1
        """
      When I use an attack of 1 on (0, 1) to (1, 2)
      Then 5 buildings stand, with durability:
        """
            0 1 2
        0 | 1 0 0
        1 | 1 0 0
        2 | 1 1 1
        """

    Scenario: An attack reaches the bottom left corner
      Given buildings with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 1 1
        2 | 1 1 1
        """
      When I use an attack of 1 on (1, 0) to (2, 1)
      Then 5 buildings stand, with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 0 0 1
        2 | 0 0 1
        """

    Scenario: An attack reaches the bottom right corner
      Given buildings with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 1 1
        2 | 1 1 1
        """
      When I use an attack of 1 on (1, 1) to (2, 2)
      Then 5 buildings stand, with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 0 0
        2 | 1 0 0
        """

    Scenario: An attack on the whole board leaves nothing
      Given buildings with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 1 1
        2 | 1 1 1
        """
      When I use an attack of 1 on (0, 0) to (2, 2)
      Then 0 buildings stand, with durability:
        """
            0 1 2
        0 | 0 0 0
        1 | 0 0 0
        2 | 0 0 0
        """

    Scenario: What one attack spares, a second can destroy
      Given buildings with durability:
        """
            0 1 2
        0 | 1 1 1
        1 | 1 1 1
        2 | 1 1 1
        """
      When I use an attack of 1 on (0, 0) to (0, 0)
      And I use an attack of 1 on (2, 2) to (2, 2)
      Then 7 buildings stand, with durability:
        """
            0 1 2
        0 | 0 1 1
        1 | 1 1 1
        2 | 1 1 0
        """

  @rows-and-columns
  Rule: A place is a row and then a column, on a board of any shape

    Scenario: An attack on the top row misses the weak building below
      Given buildings with durability:
        """
            0 1
        0 | 2 2
        1 | 1 2
        """
      When I use an attack of 1 on (0, 0) to (0, 1)
      Then 4 buildings stand, with durability:
        """
            0 1
        0 | 1 1
        1 | 1 2
        """

    Scenario: An attack on the left column destroys the weak building
      Given buildings with durability:
        """
            0 1
        0 | 2 2
        1 | 1 2
        """
      When I use an attack of 1 on (0, 0) to (1, 0)
      Then 3 buildings stand, with durability:
        """
            0 1
        0 | 1 2
        1 | 0 2
        """

    Scenario: An attack runs down a single column
      Given buildings with durability:
        """
            0
        0 | 1
        1 | 1
        """
      When I use an attack of 1 on (0, 0) to (1, 0)
      Then 0 buildings stand, with durability:
        """
            0
        0 | 0
        1 | 0
        """

    Scenario: An attack runs along a single row
      Given buildings with durability:
        """
            0 1
        0 | 1 1
        """
      When I use an attack of 1 on (0, 0) to (0, 1)
      Then 0 buildings stand, with durability:
        """
            0 1
        0 | 0 0
        """

    Scenario: A heal on the right of a single row harms nothing
      Given buildings with durability:
        """
            0 1
        0 | 1 1
        """
      When I use a heal of 1 on (0, 1) to (0, 1)
      Then 2 buildings stand, with durability:
        """
            0 1
        0 | 1 2
        """

    Scenario: A heal on the left of a single row harms nothing
      Given buildings with durability:
        """
            0 1
        0 | 1 1
        """
      When I use a heal of 1 on (0, 0) to (0, 0)
      Then 2 buildings stand, with durability:
        """
            0 1
        0 | 2 1
        """

    Scenario: A wide board is hit at its far end
      Given buildings with durability:
        """
            0 1 2 3
        0 | 2 2 2 1
        1 | 2 2 1 2
        """
      When I use an attack of 1 on (0, 2) to (1, 3)
      Then 6 buildings stand, with durability:
        """
            0 1 2 3
        0 | 2 2 1 0
        1 | 2 2 0 1
        """

    Scenario: A tall board is hit at its far end
      Given buildings with durability:
        """
            0 1
        0 | 2 2
        1 | 2 2
        2 | 2 1
        3 | 1 2
        """
      When I use an attack of 1 on (2, 0) to (3, 1)
      Then 6 buildings stand, with durability:
        """
            0 1
        0 | 2 2
        1 | 2 2
        2 | 1 0
        3 | 0 1
        """

    Scenario: An attack on one corner of a large board spares the rest
      Given 20 rows of 30 buildings, each with durability 1
      When I use an attack of 1 on (10, 20) to (19, 29)
      Then 500 buildings stand

  @largest-values
  Rule: Durability and degree count exactly, up to 1000 and 500

    Scenario: Two attacks of 500 destroy a durability of 1000
      Given buildings with durability:
        """
               0
        0 | 1000
        """
      When I use an attack of 500 on (0, 0) to (0, 0)
      And I use an attack of 500 on (0, 0) to (0, 0)
      Then 0 buildings stand, with durability:
        """
            0
        0 | 0
        """

    Scenario: Attacks of 500 and 499 leave a durability of 1000 standing
      Given buildings with durability:
        """
               0
        0 | 1000
        """
      When I use an attack of 500 on (0, 0) to (0, 0)
      And I use an attack of 499 on (0, 0) to (0, 0)
      Then 1 building stands, with durability:
        """
            0
        0 | 1
        """
