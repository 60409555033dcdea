Feature: The largest inputs

  @long-video
  Rule: A video may last up to 99:59:59

    Scenario: An advert starts in the second hour
      Given a video of length 02:00:00
      And 1 viewer watches from 01:01:01 to 01:30:00
      When I place an advert of length 00:10:00
      Then the advert starts at 01:01:01

    Scenario: An advert fills the last second of the longest video
      Given a video of length 99:59:59
      And 1 viewer watches from 99:59:58 to 99:59:59
      When I place an advert of length 00:00:01
      Then the advert starts at 99:59:58

  @crowd
  Rule: Viewer-seconds are counted exactly, even in their billions
    An int holds up to 2,147,483,647.

    Scenario: A total that just fits an int is the best
      Given a video of length 99:59:15
      And 5965 viewers watch from 00:00:01 to 99:59:15
      When I place an advert of length 99:59:14
      Then the advert starts at 00:00:01

    Scenario: A total just too large for an int is still the best
      Given a video of length 99:59:15
      And 5966 viewers watch from 00:00:01 to 99:59:15
      When I place an advert of length 99:59:14
      Then the advert starts at 00:00:01
