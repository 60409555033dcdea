Feature: Scores
  Scenario Outline: A game scores <score>
    Given a game on "<board>"
    Then the score is <score>

    Examples:
      | board   | score |
      | AB/BA   | 0     |
      | AA/AA   | 4     |
      | AAA/AAA | 6     |
