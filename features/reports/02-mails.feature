Feature: The mails
  These scenarios go from the reports to the answer. The mails are written in the order of the users.

  @mail
  Rule: Everyone who reported a suspended user gets a mail

    Scenario: The reporter gets the mail, and the suspended user gets none
      Given the users ann, bo
      And ann reports bo
      When 1 reporter is enough to suspend a user
      Then they get 1, 0 mails

    Scenario: A user who reported nobody gets no mail
      Given the users ann, bo, cy
      And bo reports cy
      When 1 reporter is enough to suspend a user
      Then they get 0, 1, 0 mails

  @enough
  Rule: A user is suspended by k reporters or more

    Scenario: One reporter too few suspends nobody
      Given the users ann, bo, cy
      And ann reports cy
      When 2 reporters are enough to suspend a user
      Then they get 0, 0, 0 mails

    Scenario: Just enough reporters suspend a user
      Given the users ann, bo, cy
      And ann reports cy
      And bo reports cy
      When 2 reporters are enough to suspend a user
      Then they get 1, 1, 0 mails

    Scenario: More than enough reporters suspend a user too
      Given the users ann, bo, cy
      And ann reports cy
      And bo reports cy
      When 1 reporter is enough to suspend a user
      Then they get 1, 1, 0 mails

  @repeat
  Rule: A repeated report counts once

    Scenario: One user cannot suspend another by reporting twice
      Given the users ann, bo
      And ann reports bo, bo
      When 2 reporters are enough to suspend a user
      Then they get 0, 0 mails

    Scenario: Reporting twice brings one mail
      Given the users ann, bo
      And ann reports bo, bo
      When 1 reporter is enough to suspend a user
      Then they get 1, 0 mails

  @each-user
  Rule: A reporter gets one mail for each suspended user

    Scenario: Two suspended users bring two mails
      Given the users ann, bo, cy
      And ann reports bo, cy
      When 1 reporter is enough to suspend a user
      Then they get 2, 0, 0 mails

    Scenario: A report on a user who stays brings no mail
      Given the users ann, bo, cy
      And ann reports bo, cy
      And bo reports cy
      When 2 reporters are enough to suspend a user
      Then they get 1, 1, 0 mails

  @suspended-too
  Rule: A suspended user still reports, and still gets mails

    Scenario: Two users suspend each other, and both get a mail
      Given the users ann, bo
      And ann reports bo
      And bo reports ann
      When 1 reporter is enough to suspend a user
      Then they get 1, 1 mails

    Scenario: A report counts although its reporter was reported before
      Given the users ann, bo, cy
      And ann reports bo
      And bo reports cy
      When 1 reporter is enough to suspend a user
      Then they get 1, 1, 0 mails

  @order
  Rule: The mails are listed in the order of the users

    Scenario: The first user comes first, whatever their id
      Given the users zoe, ann
      And zoe reports ann
      When 1 reporter is enough to suspend a user
      Then they get 1, 0 mails

    Scenario: The order of the reports does not count
      Given the users ann, bo, cy
      And cy reports ann, bo
      And bo reports ann
      When 1 reporter is enough to suspend a user
      Then they get 0, 1, 2 mails

  @whole-id
  Rule: An id names a user only as a whole

    Scenario: A report by anna is not one by ann
      Given the users ann, anna, bo
      And anna reports bo
      When 1 reporter is enough to suspend a user
      Then they get 0, 1, 0 mails

    Scenario: A report on anna is not one on ann
      Given the users ann, anna, bo
      And bo reports anna
      When 1 reporter is enough to suspend a user
      Then they get 0, 0, 1 mails
