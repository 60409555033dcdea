@method
Feature: One look-up
  These scenarios find a city in the cache, and put one into it. The oldest city is always written first.

  @find
  Rule: A city is found by its name, in capital or small letters
    Places count from 0.

    Scenario: The second city is at place 1
      Given a cache of size 3 that holds Jeju, Seoul
      When I search the cache for Seoul
      Then it is at place 1

    Scenario: SEOUL is found as Seoul
      Given a cache of size 3 that holds Seoul, Jeju
      When I search the cache for SEOUL
      Then it is at place 0

    Scenario: Another city is not there
      Given a cache of size 3 that holds Jeju, Seoul
      When I search the cache for Rome
      Then it is not there

  @take-in
  Rule: The city of a look-up becomes the newest in the cache

    Scenario: A new city goes to the end
      Given a cache of size 3 that holds Jeju, Seoul
      When the cache takes in Rome
      Then the cache holds Jeju, Seoul, Rome

    Scenario: A known city moves to the end
      Given a cache of size 3 that holds Jeju, Seoul
      When the cache takes in Jeju
      Then the cache holds Seoul, Jeju

    Scenario: The oldest city makes room for a new one
      Given a cache of size 2 that holds Jeju, Seoul
      When the cache takes in Rome
      Then the cache holds Seoul, Rome

    Scenario: A cache of size 0 stays empty
      Given an empty cache of size 0
      When the cache takes in Rome
      Then the cache holds nothing
