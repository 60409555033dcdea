Feature: The shortest result
  Each length of piece gives one way to write the text. The answer is the number of characters in the shortest of them.

  @no-count-of-one
  Rule: A piece that does not repeat is written without a count

    Scenario: aaab becomes 3ab
      Given the text aaab
      When I compress it as far as I can
      Then 3 characters are left

    Scenario: aaabbb becomes 3a3b
      Given the text aaabbb
      When I compress it as far as I can
      Then 4 characters are left

  @neighbours
  Rule: Only equal pieces that stand next to each other are a run

    Scenario: aabaa becomes 2ab2a
      Given the text aabaa
      When I compress it as far as I can
      Then 5 characters are left

    Scenario: aaaab becomes 4ab
      Given the text aaaab
      When I compress it as far as I can
      Then 3 characters are left

  @digits
  Rule: A count takes as many characters as it has digits

    Scenario: Nine letters become 9b
      Given the text b repeated 9 times
      When I compress it as far as I can
      Then 2 characters are left

    Scenario: Ten letters become 10b
      Given the text b repeated 10 times
      When I compress it as far as I can
      Then 3 characters are left

    Scenario: A hundred letters become 100b
      Given the text b repeated 100 times
      When I compress it as far as I can
      Then 4 characters are left

    Scenario: A hundred pairs become 100ab
      Given the text ab repeated 100 times
      When I compress it as far as I can
      Then 5 characters are left

    Scenario: A hundred triples become 100abc
      Given the text abc repeated 100 times
      When I compress it as far as I can
      Then 6 characters are left

    Scenario: A thousand letters become 1000b
      Given the text b repeated 1000 times
      When I compress it as far as I can
      Then 5 characters are left

  @last-piece
  Rule: A shorter piece at the end is kept

    Scenario: ababc becomes 2abc
      Given the text ababc
      When I compress it as far as I can
      Then 4 characters are left

    Scenario: abababab becomes 4ab
      Given the text abababab
      When I compress it as far as I can
      Then 3 characters are left

  @from-the-start
  Rule: The first piece starts at the first letter

    Scenario: cabab stays as it is
      Given the text cabab
      When I compress it as far as I can
      Then 5 characters are left

    Scenario: ccabab becomes cc2ab
      Given the text ccabab
      When I compress it as far as I can
      Then 5 characters are left

  @every-length
  Rule: Every length of piece is tried, and the shortest result wins

    Scenario: abcabc becomes 2abc
      Given the text abcabc
      When I compress it as far as I can
      Then 4 characters are left

    Scenario: aaaabaaaab becomes 2aaaab, which is as short as 4ab4ab
      Given the text aaaabaaaab
      When I compress it as far as I can
      Then 6 characters are left

    Scenario: aaaaabaaaaab becomes 5ab5ab, and not 2aaaaab
      Given the text aaaaabaaaaab
      When I compress it as far as I can
      Then 6 characters are left

  @no-gain
  Rule: A text in which nothing repeats keeps its length

    Scenario: abc stays as it is
      Given the text abc
      When I compress it as far as I can
      Then 3 characters are left

    Scenario: One letter stays one letter
      Given the text a
      When I compress it as far as I can
      Then 1 character is left
