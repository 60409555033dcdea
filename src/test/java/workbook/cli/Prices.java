package workbook.cli;

import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small puzzle that is none of our katas: the best gain from buying on one day and selling on a later one. */
public final class Prices {
    public static final String RIGHT = solution("""
     int best = 0;
     for (int i = 0; i < prices.length; i++)
         for (int j = i + 1; j < prices.length; j++) best = Math.max(best, prices[j] - prices[i]);
     return best;""");

    public static final String FAST = solution("""
     int best = 0, lowest = prices[0];
     for (int price : prices) { lowest = Math.min(lowest, price); best = Math.max(best, price - lowest); }
     return best;""");

    /** It passes both examples. Its smallest counterexample is [2,1]. */
    public static final String SELLS_FIRST =
            solution("return IntStream.of(prices).max().getAsInt() - IntStream.of(prices).min().getAsInt();");

    public static final String TABLE = "prices\tresult\n[3, 1, 4, 9]\t8\n[2, 2, 7, 5, 3]\t5\n";

    private Prices() {}

    public static String solution(String body) {
        return "import java.util.stream.*;\nclass Solution {\n  public int solution(int[] prices) {\n" + body
                + "\n  }\n}\n";
    }

    public static String inputs(String prices) {
        return "import workbook.dice.Dice;\nclass Inputs {\n  Object[] make(Dice dice) {\n    return new Object[] {"
                + prices + "};\n  }\n}\n";
    }

    /** Writes a whole kata, with one rule and one wrong solution. */
    public static Path kata(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("wrong"));
        write(folder.resolve("README.md"), "# Best gain\n\nBuy once, and sell later.\n");
        write(folder.resolve("Solution.java"), solution("throw new UnsupportedOperationException();"));
        write(folder.resolve("Reference.java"), FAST.replace("class Solution", "class Reference"));
        write(folder.resolve("Inputs.java"), inputs("dice.numbers(dice.length(1, 1_000), 1, 100)"));
        write(
                folder.resolve("wrong/SellsFirst.java"),
                "// Rule: @later\n// Mistake: sells before it buys\n" + SELLS_FIRST);
        write(folder.resolve("rules.feature"), """
      Feature: The best gain

        @gain
        Rule: The gain is the difference of two prices

          Scenario: A rise
            Given prices is [1, 4]
            When the solution runs
            Then it returns 3

        @later
        Rule: Selling comes after buying

          Scenario: A fall
            Given prices is [4, 1]
            When the solution runs
            Then it returns 0
      """);
        return folder;
    }
}
