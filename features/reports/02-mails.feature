Feature: The mails
  All the reports are counted first, and then the mails are sent. The answer is the number of mails that each user gets.

  @mail
  Rule: Everyone who reported a suspended user gets a mail

    Scenario: The reporter gets the mail, and the suspended user gets none
      Given the users ann and bo
      And ann reports bo
      When 1 reporter is enough to suspend a user
      Then ann gets 1 mail
      And nobody else gets a mail

    Scenario: A user who reported nobody gets no mail
      Given the users ann, bo and cy
      And bo reports cy
      When 1 reporter is enough to suspend a user
      Then bo gets 1 mail
      And nobody else gets a mail

  @enough
  Rule: A user is suspended by k reporters or more
    The number k is given with the reports.

    Scenario: One reporter too few suspends nobody
      Given the users ann, bo and cy
      And ann reports cy
      When 2 reporters are enough to suspend a user
      Then nobody gets a mail

    Scenario: Just enough reporters suspend a user
      Given the users ann, bo and cy
      And ann reports cy
      And bo reports cy
      When 2 reporters are enough to suspend a user
      Then ann gets 1 mail
      And bo gets 1 mail
      And nobody else gets a mail

    Scenario: More than enough reporters suspend a user too
      Given the users ann, bo and cy
      And ann reports cy
      And bo reports cy
      When 1 reporter is enough to suspend a user
      Then ann gets 1 mail
      And bo gets 1 mail
      And nobody else gets a mail

  @repeat
  Rule: A repeated report counts once

    Scenario: One user cannot suspend another by reporting twice
      Given the users ann and bo
      And ann reports bo
      And ann repeats that report
      When 2 reporters are enough to suspend a user
      Then nobody gets a mail

    Scenario: Reporting twice brings one mail
      Given the users ann and bo
      And ann reports bo
      And ann repeats that report
      When 1 reporter is enough to suspend a user
      Then ann gets 1 mail
      And nobody else gets a mail

  @each-user
  Rule: A reporter gets one mail for each suspended user

    Scenario: Two suspended users bring two mails
      Given the users ann, bo and cy
      And ann reports bo and cy
      When 1 reporter is enough to suspend a user
      Then ann gets 2 mails
      And nobody else gets a mail

    Scenario: A report on a user who is not suspended brings no mail
      Given the users ann, bo and cy
      And ann reports bo and cy
      And bo reports cy
      When 2 reporters are enough to suspend a user
      Then ann gets 1 mail
      And bo gets 1 mail
      And nobody else gets a mail

  @suspended-too
  Rule: A suspended user still reports, and still gets mails

    Scenario: Two users suspend each other, and both get a mail
      Given the users ann and bo
      And ann reports bo
      And bo reports ann
      When 1 reporter is enough to suspend a user
      Then ann gets 1 mail
      And bo gets 1 mail

    Scenario: A report counts although its reporter was reported before
      Given the users ann, bo and cy
      And ann reports bo
      And bo reports cy
      When 1 reporter is enough to suspend a user
      Then ann gets 1 mail
      And bo gets 1 mail
      And nobody else gets a mail

  @order
  Rule: The mails are listed in the order of the users

    Scenario: The first user comes first, whatever their id
      Given the users zoe and ann
      And zoe reports ann
      When 1 reporter is enough to suspend a user
      Then zoe gets 1 mail
      And nobody else gets a mail

    Scenario: The order of the reports does not count
      Given the users ann, bo and cy
      And cy reports ann and bo
      And bo reports ann
      When 1 reporter is enough to suspend a user
      Then bo gets 1 mail
      And cy gets 2 mails
      And nobody else gets a mail

  @whole-id
  Rule: Ids must match exactly, and a part of an id does not count

    Scenario: A report by anna is not one by ann
      Given the users ann, anna and bo
      And anna reports bo
      When 1 reporter is enough to suspend a user
      Then anna gets 1 mail
      And nobody else gets a mail

    Scenario: A report on anna is not one on ann
      Given the users ann, anna and bo
      And bo reports anna
      When 1 reporter is enough to suspend a user
      Then bo gets 1 mail
      And nobody else gets a mail
