@method
Feature: The table of reports

  @table
  Rule: A report is a mark in the reporter's row and the reported user's column
    Rows and columns are in the order of the users. A repeated report marks the same cell again.

    Scenario: One report is one mark
      Given the users ann and bo
      And ann reports bo
      When I make the table of who reported whom
      Then the table shows only that ann reported bo

    Scenario: Two users who report each other make two marks
      Given the users ann, bo and cy
      And ann reports cy
      And ann repeats that report
      And cy reports ann
      When I make the table of who reported whom
      Then the table shows only that ann reported cy and cy reported ann

  @column
  Rule: The marks in a user's column are their reporters

    Scenario: A user with two reporters is found
      Given the users ann, bo and cy
      And ann reports bo and cy
      And bo reports cy
      When I look for the users with 2 reporters or more
      Then I find cy

    Scenario: A user who makes two reports is not found
      Given the users ann, bo and cy
      And ann reports bo and cy
      When I look for the users with 2 reporters or more
      Then I find nobody
