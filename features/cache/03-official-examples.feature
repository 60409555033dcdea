Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 17680.

  @official
  Rule: All the rules hold together

    Scenario: Five cities in turn never hit a cache of three
      Given an empty cache of size 3
      When I look up Jeju, Pangyo, Seoul, NewYork, LA, Jeju, Pangyo, Seoul, NewYork, LA
      Then the look-ups take 50 seconds

    Scenario: Three cities in turn fit a cache of three
      Given an empty cache of size 3
      When I look up Jeju, Pangyo, Seoul, Jeju, Pangyo, Seoul, Jeju, Pangyo, Seoul
      Then the look-ups take 21 seconds

    Scenario: A cache of two has dropped each city before it returns
      Given an empty cache of size 2
      When I look up Jeju, Pangyo, Seoul, NewYork, LA, SanFrancisco, Seoul, Rome, Paris, Jeju, NewYork, Rome
      Then the look-ups take 60 seconds

    Scenario: A cache of five keeps two of the cities that return
      Given an empty cache of size 5
      When I look up Jeju, Pangyo, Seoul, NewYork, LA, SanFrancisco, Seoul, Rome, Paris, Jeju, NewYork, Rome
      Then the look-ups take 52 seconds

    Scenario: NewYork and newyork are one city
      Given an empty cache of size 2
      When I look up Jeju, Pangyo, NewYork, newyork
      Then the look-ups take 16 seconds

    Scenario: Without a cache every look-up is a miss
      Given an empty cache of size 0
      When I look up Jeju, Pangyo, Seoul, NewYork, LA
      Then the look-ups take 25 seconds
