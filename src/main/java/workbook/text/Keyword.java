package workbook.text;

import java.util.stream.Stream;

/** The keywords of Gherkin, as the workbook writes them. */
public enum Keyword {
    FEATURE("Feature", "기능"),
    RULE("Rule", "규칙"),
    SCENARIO("Scenario", "시나리오"),
    GIVEN("Given ", "먼저 "),
    WHEN("When ", "만일 "),
    THEN("Then ", "그러면 "),
    AND("And ", "그리고 "),
    BUT("But ", "하지만 ");

    private final String english;
    private final String korean;

    Keyword(String english, String korean) {
        this.english = english;
        this.korean = korean;
    }

    /** What a file must start with, so that Gherkin reads the keywords in the learner's language. */
    public static String fileHeader() {
        return Language.current() == Language.ENGLISH
                ? ""
                : "# language: " + Language.current().code() + "\n";
    }

    /** A keyword that is not one of ours stays as it is. */
    public static String translated(String keyword) {
        return Stream.of(values())
                .filter(each -> each.english.equals(keyword))
                .map(Keyword::text)
                .findFirst()
                .orElse(keyword);
    }

    /** A step's keyword ends in a space. */
    public String text() {
        return Language.current() == Language.ENGLISH ? english : korean;
    }

    public String heading(String title) {
        return text() + ": " + title;
    }
}
