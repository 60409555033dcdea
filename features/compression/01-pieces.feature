Feature: One length of piece
  These scenarios cut a text, and write its pieces down.

  @cut
  Rule: A text is cut from its start into pieces of one length

    Scenario: Six letters make three pieces of two
      Given the text aabbab
      When I cut it into pieces of 2
      Then I have the pieces aa bb ab

    Scenario: The letters that are left over make a shorter piece
      Given the text abcde
      When I cut it into pieces of 3
      Then I have the pieces abc de

  @write-runs
  Rule: A run of equal pieces is written as its count and the piece
    Equal pieces are a run only if they stand next to each other. A count of 1 is left out.

    Scenario: Three equal pieces are one run
      Given the pieces ab ab ab
      When I write down their runs
      Then they read 3ab

    Scenario: A piece by itself has no count
      Given the pieces a b b c
      When I write down their runs
      Then they read a2bc

    Scenario: The last run is written too
      Given the pieces a a b b b
      When I write down their runs
      Then they read 2a3b
