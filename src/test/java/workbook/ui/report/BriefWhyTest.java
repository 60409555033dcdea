package workbook.ui.report;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.check.Comparison;
import workbook.check.why.CallInquiry;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;
import workbook.cli.Prices;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;
import workbook.code.sandbox.Workshop;
import workbook.ui.terminal.Page;
import workbook.ui.terminal.Screen;

class BriefWhyTest {
    private static final int MOST_ROWS = 14;

    @TempDir
    Path dir;

    @Test
    void aLongStatementStaysRatherThanTheSignatureAboveIt() {
        keepsAtEveryHeight(">   4 | return", "return prices[0] * 0" + " + prices.length".repeat(10) + ";");
    }

    @Test
    void theLineOfTheFixStaysEvenIfItOnlyContinuesAStatement() {
        keepsAtEveryHeight("    7 | prices[j] + prices[i]", """
                int best = 0;
                for (int i = 0; i < prices.length; i++)
                for (int j = i + 1; j < prices.length; j++) best = Math.max(best,
                prices[j] + prices[i]);
                return best;""");
    }

    /** In watch the short form goes onto a page, which may cut it a second time. */
    private void keepsAtEveryHeight(String line, String body) {
        try (Workshop workshop = Workshop.withChild(SpareJvms.WITH_FULL_TIME, () -> false)) {
            Inquiry inquiry = failureOf(body, workshop);
            Optional<Stretch> stretch = inquiry.trace();
            SearchResult result = inquiry.search(stretch, Optional.empty(), (tried, all, verifying) -> {});
            for (int rows = 1; rows <= MOST_ROWS; rows++) {
                for (int rowsOfPage = 1; rowsOfPage <= rows; rowsOfPage++) {
                    StringWriter text = new StringWriter();
                    Page page = new Page(new Screen(new PrintWriter(text)));
                    BriefWhy why = new BriefWhy(page.screen(), inquiry, stretch, rows);
                    why.showBeforeSearch();
                    why.showAfterSearch(result);
                    page.printFitting(rowsOfPage);
                    String shown = text.toString();
                    boolean announcesCode = shown.contains("Your code on this case:") || shown.contains("> ran");
                    assertTrue(!announcesCode || shown.contains(line), rows + " and " + rowsOfPage + ":\n" + shown);
                    if (rowsOfPage == MOST_ROWS) {
                        assertTrue(announcesCode, shown);
                    }
                }
            }
        }
    }

    private Inquiry failureOf(String body, Workshop workshop) {
        Comparison comparison = new Comparison(
                write(dir.resolve("Mine.java"), Prices.solution(body)),
                List.of(write(dir.resolve("Right.java"), Prices.RIGHT)),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
        return CallInquiry.of(comparison
                .run(workshop, Workbook.CATALOG.code(), 1, doing -> {})
                .failure()
                .orElseThrow());
    }
}
