Feature: The total time
  The cache starts empty. The cities are looked up one after another, and the answer is the time of all the look-ups.

  @hit-and-miss
  Rule: A miss takes 5 seconds, and a hit takes 1
    A look-up is a hit if its city is in the cache at that moment. After a miss, the city is put into the cache.

    Scenario: Two different cities are two misses
      Given an empty cache of size 2
      When I look up Jeju, Seoul
      Then the look-ups take 10 seconds

    Scenario: The second look-up of a city is a hit
      Given an empty cache of size 2
      When I look up Jeju, Jeju
      Then the look-ups take 6 seconds

  @any-case
  Rule: Capital and small letters count as the same

    Scenario: JEJU is a hit after Jeju
      Given an empty cache of size 1
      When I look up Jeju, JEJU
      Then the look-ups take 6 seconds

    Scenario: A longer name is another city
      Given an empty cache of size 1
      When I look up Jeju, Jejudo
      Then the look-ups take 10 seconds

  @size
  Rule: The cache holds as many cities as its size, and no more

    Scenario: Two cities fit into a cache of size 2
      Given an empty cache of size 2
      When I look up Jeju, Seoul, Jeju
      Then the look-ups take 11 seconds

    Scenario: Two cities do not fit into a cache of size 1
      Given an empty cache of size 1
      When I look up Jeju, Seoul, Jeju
      Then the look-ups take 15 seconds

  @no-room
  Rule: A cache of size 0 never has a hit

    Scenario: The same city misses twice
      Given an empty cache of size 0
      When I look up Jeju, Jeju
      Then the look-ups take 10 seconds

    Scenario: A cache of size 1 has room for it
      Given an empty cache of size 1
      When I look up Jeju, Jeju
      Then the look-ups take 6 seconds

  @oldest-goes
  Rule: A full cache drops the city that was looked up longest ago

    Scenario: The oldest city is gone
      Given an empty cache of size 2
      When I look up Jeju, Seoul, Rome, Jeju
      Then the look-ups take 20 seconds

    Scenario: The newer city has stayed
      Given an empty cache of size 2
      When I look up Jeju, Seoul, Rome, Seoul
      Then the look-ups take 16 seconds

  @hit-renews
  Rule: A hit makes its city the newest

    Scenario: The city of a hit outlasts one that came later
      Given an empty cache of size 2
      When I look up Jeju, Seoul, Jeju, Rome, Jeju
      Then the look-ups take 17 seconds

    Scenario: The other city is dropped instead
      Given an empty cache of size 2
      When I look up Jeju, Seoul, Jeju, Rome, Seoul
      Then the look-ups take 21 seconds

  @hit-drops-nothing
  Rule: A hit drops no city

    Scenario: The oldest city is still there after a hit
      Given an empty cache of size 2
      When I look up Jeju, Seoul, Seoul, Jeju
      Then the look-ups take 12 seconds

    Scenario: Many hits take no room
      Given an empty cache of size 2
      When I look up Jeju, Seoul, Seoul, Seoul, Rome, Seoul
      Then the look-ups take 18 seconds
