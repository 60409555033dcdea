Feature: The official examples
  The inputs and answers are those that Programmers gives for problem 72414.

  @official
  Rule: All the rules hold together

    Scenario: The advert goes where three viewings overlap
      Given a video of length 02:03:55
      And 1 viewer watches from 01:20:15 to 01:45:14
      And 1 viewer watches from 00:40:31 to 01:00:00
      And 1 viewer watches from 00:25:50 to 00:48:29
      And 1 viewer watches from 01:30:59 to 01:53:29
      And 1 viewer watches from 01:37:44 to 02:02:30
      When I place an advert of length 00:14:15
      Then the advert starts at 01:30:59

    Scenario: The earliest of the best starts is taken in a video of 100 hours
      Given a video of length 99:59:59
      And 1 viewer watches from 69:59:59 to 89:59:59
      And 1 viewer watches from 01:00:00 to 21:00:00
      And 1 viewer watches from 79:59:59 to 99:59:59
      And 1 viewer watches from 11:00:00 to 31:00:00
      When I place an advert of length 25:00:00
      Then the advert starts at 01:00:00

    Scenario: An advert as long as a video of 50 hours starts with it
      Given a video of length 50:00:00
      And 1 viewer watches from 15:36:51 to 38:21:49
      And 1 viewer watches from 10:14:18 to 15:36:51
      And 1 viewer watches from 38:21:49 to 42:51:45
      When I place an advert of length 50:00:00
      Then the advert starts at 00:00:00
