package workbook.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Prices;
import workbook.cli.Watcher;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;

/** A pass belongs to the kata's files as well as to the learner's. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChangedKataTest {
    @TempDir
    Path dir;

    @Test
    void aWatchJudgesAgainWhenTheKataChanges() throws Exception {
        Path folder = Prices.kata(dir.resolve("prices"));
        Path practice = dir.resolve("practice");
        Workbook.alone("start", folder, "--dir", practice).exits(0);
        Workbook.write(practice.resolve("prices/Solution.java"), Prices.FAST);
        try (Catalog catalog = new Catalog(SpareJvms.WITH_FULL_TIME);
                Watcher watcher = new Watcher(catalog, "prices", practice, UnaryOperator.identity())) {
            watcher.nextScreen().says("2 passed", "Passed!");

            save(
                    folder.resolve("more.feature"),
                    "Feature: More\nScenario: Flat\nGiven prices is [2, 2]\nWhen the solution runs\nThen it returns 0");
            watcher.nextScreen().says("3 passed", "Passed!");

            Path deeper = Files.createDirectory(folder.resolve("more")).resolve("deep.feature");
            save(
                    deeper,
                    "Feature: Deep\nScenario: One day\nGiven prices is [2]\nWhen the solution runs\nThen it returns 0");
            watcher.nextScreen().says("4 passed");
            Files.delete(deeper);
            watcher.nextScreen().says("Passed!");

            save(
                    folder.resolve("Reference.java"),
                    Prices.FAST
                            .replace("class Solution", "class Reference")
                            .replace("return best;", "return prices.length > 2 ? 0 : best;"));
            watcher.nextScreen().says("the check on thousands of other inputs does not");
        }
        Workbook.alone("list", "--dir", practice).says("fails the check");
    }

    @Test
    void aKatasOwnFeatureIsNotOverlookedEither() throws IOException {
        Path folder = Prices.kata(dir.resolve("prices"));
        Files.copy(folder.resolve("rules.feature"), folder.resolve("more.Feature"));
        Workbook.alone("verify", folder).exits(1).says("more.Feature:1:", "Rename it");
    }

    private void save(Path file, String text) throws IOException {
        Watcher.replace(Workbook.write(dir.resolve("draft"), text), file);
    }
}
