Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 17680.

  @official
  Rule: All the rules hold together

    Scenario: Five cities in turn never hit a cache of three
      Given cacheSize is 3
      And cities is ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "Jeju", "Pangyo", "Seoul", "NewYork", "LA"]
      When the solution runs
      Then it returns 50

    Scenario: Three cities in turn fit a cache of three
      Given cacheSize is 3
      And cities is ["Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul"]
      When the solution runs
      Then it returns 21

    Scenario: A cache of two has dropped each city before it returns
      Given cacheSize is 2
      And cities is ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "SanFrancisco", "Seoul", "Rome", "Paris", "Jeju", "NewYork", "Rome"]
      When the solution runs
      Then it returns 60

    Scenario: A cache of five keeps two of the cities that return
      Given cacheSize is 5
      And cities is ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "SanFrancisco", "Seoul", "Rome", "Paris", "Jeju", "NewYork", "Rome"]
      When the solution runs
      Then it returns 52

    Scenario: NewYork and newyork are one city
      Given cacheSize is 2
      And cities is ["Jeju", "Pangyo", "NewYork", "newyork"]
      When the solution runs
      Then it returns 16

    Scenario: Without a cache every look-up is a miss
      Given cacheSize is 0
      And cities is ["Jeju", "Pangyo", "Seoul", "NewYork", "LA"]
      When the solution runs
      Then it returns 25
